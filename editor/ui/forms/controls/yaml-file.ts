import { useMemo } from "react";
import { editYamlFile, type YamlEdit, type YamlPath, type YamlValue } from "#edits";
import { parseYaml, type YamlFile } from "#language";
import { getProject, useFileText } from "../../state/index.ts";
import { applyNow } from "./apply.ts";

export function useYaml(file: string): YamlFile {
  const text = useFileText(file) ?? "";
  return useMemo(() => parseYaml(text), [text]);
}

export function changeYaml(file: string, ...edits: YamlEdit[]): boolean {
  return applyNow(() => editYamlFile(getProject().workspace.files(), file, edits));
}

/** Undefined removes the setting. */
export function setYaml(file: string, path: YamlPath, value: YamlValue | undefined): boolean {
  return changeYaml(file, { path, value });
}
