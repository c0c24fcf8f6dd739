import { parseYaml, placeProblems, readSettings } from "#language";
import type { YamlFile } from "#language";
import { PROJECT_FILE, foldName } from "#schemas";
import type { Diagnostic, Text } from "#schemas";
import { TARGET_ID } from "../limits.ts";
import type { Msx2Format } from "./format.ts";
import { DEFAULT_LABELS } from "./labels.ts";
import type { Labels } from "./labels.ts";
import schema from "../json/msx2.schema.json" with { type: "json" };

export interface Msx2Settings {
  /** In KB. */
  romSize: number;
  paging: boolean;
  strict: boolean | string[];
  seed?: number;
  saveLabel: Text;
  /** Every label as written, by its row in a locale. */
  written: Record<string, string>;
  labels: Labels;
}

export const SETTINGS_PATH = ["targets", TARGET_ID];
/** A variable in a save slot's label. */
export const INSERT = /\{\{\s*(.*?)\s*\}\}/g;

function ownValue(group: unknown, name: string): unknown {
  return Object.entries(group ?? {}).find(([key]) => foldName(key) === name)?.[1];
}

export function rowOf(label: string): string {
  return `${TARGET_ID}.${label}`;
}

function parseLabel(label: string): Text {
  return label.split(INSERT).map((part, index) => {
    if (index % 2 === 0) return part;
    return { kind: "insert", value: { kind: "variable", name: part }, filters: [] };
  });
}

/** The settings under `targets: msx2:` in project.yaml, with a default for each that is missing or wrong. */
export function readMsx2Settings(projectText = ""): { settings: Msx2Settings; diagnostics: Diagnostic[] } {
  const project = parseYaml(projectText);
  const section: YamlFile = {
    value: SETTINGS_PATH.reduce(ownValue, project.value),
    problems: [],
    rangeOf: (path, part) => project.rangeOf([...SETTINGS_PATH, ...path], part),
  };
  const { value, problems } = readSettings<Msx2Format>(section, schema);
  const labels = { ...DEFAULT_LABELS, ...value.labels };
  const saveLabel = value.save_label ?? "Saved game";
  const written = Object.entries({ ...labels, save_label: saveLabel });
  const settings: Msx2Settings = {
    romSize: value.rom_size ?? 128,
    paging: value.paging ?? false,
    strict: value.strict ?? false,
    seed: value.seed,
    saveLabel: parseLabel(saveLabel),
    labels,
    written: Object.fromEntries(written.map(([key, label]) => [rowOf(key), label])),
  };
  return { settings, diagnostics: placeProblems(problems, projectText, PROJECT_FILE) };
}

/** Puts a locale's words in the cartridge's menus. */
export function translateSettings<Read extends { settings: Msx2Settings }>(
  read: Read,
  words: Record<string, string> | undefined,
): Read {
  if (!words) return read;
  const { settings } = read;
  const entries = Object.entries(settings.labels).map(([key, label]) => [key, words[rowOf(key)] ?? label]);
  const written = words[rowOf("save_label")];
  const saveLabel = written === undefined ? settings.saveLabel : parseLabel(written);
  return { ...read, settings: { ...settings, saveLabel, labels: Object.fromEntries(entries) as Labels } };
}
