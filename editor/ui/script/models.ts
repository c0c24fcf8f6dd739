import { isScriptFile } from "#schemas";
import { bindModel } from "#workspace";
import { getProject } from "../state/index.ts";
import { Uri, editor, type Model } from "./monaco.ts";

export const STORY = "story";

function languageOf(file: string): string {
  if (isScriptFile(file)) return STORY;
  return /\.ya?ml$/i.test(file) ? "yaml" : "plaintext";
}

export function fileOf(model: Model): string {
  return model.uri.path.slice(1);
}

/** The model's text, without joining its lines. */
export function textOf(model: Model): string {
  return getProject().workspace.text(fileOf(model)) ?? "";
}

/** A model that stays the same as the file until it is disposed of. */
export function openModel(file: string): Model {
  const { workspace } = getProject();
  const uri = Uri.from({ scheme: "project", path: `/${file}` });
  const model = editor.createModel(workspace.text(file) ?? "", languageOf(file), uri);
  model.updateOptions({
    bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
  });
  bindModel(workspace, file, model);
  return model;
}
