import { EditRefused, editYamlFile, isGroup, keyIn, valueAt } from "#edits";
import type { YamlEdit, YamlValue } from "#edits";
import { parseYaml, placeProblems, problem, schema } from "#language";
import { CAST_FILE, PROJECT_FILE, expressionsIn } from "#schemas";
import type { Complaint, Diagnostic, Fix, Program, ProjectFiles, Text, Variable } from "#schemas";
import { SIGNED_16, fits16Bits } from "../code/ranges.ts";
import { leftOut, outOfRange, overBudget, unsupported } from "../diagnostics.ts";
import { COLUMNS, LABEL_COLUMNS, MAX_TEXT_VARIABLE, OPTION_COLUMNS } from "../limits.ts";
import type { Profile } from "../profile.ts";
import { nameText, titleText } from "../screen/words.ts";
import { SETTINGS_PATH } from "../settings/settings.ts";
import { checkBox, checkGlyphs, checkRow } from "./text.ts";

type Placer = (path: string[], complaints: Complaint[], fixes?: Fix[]) => Diagnostic[];

/** Places complaints at a path of a YAML file. */
export function placerIn({ texts }: ProjectFiles, file: string): Placer {
  const text = texts.get(file) ?? "";
  let yaml: ReturnType<typeof parseYaml> | undefined;
  return (path, complaints, fixes = []) => {
    if (complaints.length === 0) return [];
    const range = (yaml ??= parseYaml(text)).rangeOf(path, "key");
    const problems = complaints.map((complaint) => problem(complaint, range));
    return placeProblems(problems, text, file).map((diagnostic) => ({ ...diagnostic, fixes }));
  };
}

function pathOf({ name, character }: Variable): string[] {
  return character ? ["stats", name.slice(character.length + 1)] : ["variables", name];
}

function addDetails(
  files: ProjectFiles,
  variable: Variable,
  title: string,
  details: Record<string, number>,
): Fix[] {
  const root = parseYaml(files.texts.get(PROJECT_FILE) ?? "").value as YamlValue;
  const path = pathOf(variable);
  const entry = valueAt(root, path);
  if (entry === undefined) return [];
  const edits: YamlEdit[] = isGroup(entry)
    ? Object.entries(details).map(([key, value]) => ({ path: [...path, keyIn(entry, key) ?? key], value }))
    : [{ path, value: { start: entry, ...details } }];
  try {
    return [{ title, changes: editYamlFile(files, PROJECT_FILE, edits) }];
  } catch (error) {
    if (error instanceof EditRefused) return [{ title, changes: [] }];
    throw error;
  }
}

function checkVariable(
  variable: Variable,
  files: ProjectFiles,
  profile: Profile,
  place: Placer,
): Diagnostic[] {
  const path = pathOf(variable);
  const name = path[1]!;
  if (variable.type === "decimal")
    return place(path, [unsupported(`"${name}" allows fractions, and the MSX2 has only whole numbers.`)]);
  if (variable.type === "whole" && !fits16Bits(variable)) {
    const min = Math.max(variable.min, SIGNED_16.min);
    const max = Math.min(variable.max, variable.start > SIGNED_16.max && min >= 0 ? 0xffff : SIGNED_16.max);
    const holdsStart = variable.start >= min && variable.start <= max;
    const fixes = holdsStart
      ? addDetails(files, variable, `Hold it between ${min} and ${max}`, { min, max })
      : [];
    const cause = `On the MSX2, "${name}" needs a range within -32768 to 32767, or within 0 to 65535.`;
    return place(path, [outOfRange(cause)], fixes);
  }
  if (variable.type !== "text") return [];
  if (variable.maxLength !== undefined && variable.maxLength <= MAX_TEXT_VARIABLE)
    return variable.setByPlayer ? [] : place(path, checkGlyphs(variable.start, profile));
  const length = Math.max(12, variable.start.length);
  const complaint =
    variable.maxLength === undefined
      ? outOfRange(`On the MSX2, the text "${name}" needs a max_length.`)
      : overBudget(`The MSX2 keeps at most ${MAX_TEXT_VARIABLE} characters of a text such as "${name}".`);
  return place(
    path,
    [complaint],
    addDetails(files, variable, `Give it a max_length of ${length}`, { max_length: length }),
  );
}

function checkSaveLabel(label: Text, profile: Profile): Complaint[] {
  const unknown = expressionsIn(label).find(
    (expr) => expr.kind === "variable" && !profile.declared.variable(expr.name),
  );
  if (unknown?.kind === "variable") return [schema(`No variable is called "${unknown.name}".`)];
  return checkRow("A save's label", label, LABEL_COLUMNS, profile);
}

/** Checks what project.yaml and cast.yaml declare. */
export function checkDeclarations(files: ProjectFiles, program: Program, profile: Profile): Diagnostic[] {
  const inProject = placerIn(files, PROJECT_FILE);
  const inCast = placerIn(files, CAST_FILE);
  const { declared, settings } = profile;
  // Every character has each stat, and one report of it is enough.
  const variables = new Map(declared.variables.map((variable) => [pathOf(variable).join("."), variable]));
  return [
    ...[...variables.values()].flatMap((variable) => checkVariable(variable, files, profile, inProject)),
    ...declared.cast.flatMap(({ id, name, player }) =>
      inCast(
        [id],
        [
          ...checkRow("This name", nameText(id), COLUMNS, profile),
          ...(player ? checkGlyphs(name, profile) : []),
        ],
      ),
    ),
    ...inProject(["title"], checkBox(titleText(program), profile)),
    ...inProject([...SETTINGS_PATH, "save_label"], checkSaveLabel(settings.saveLabel, profile)),
    ...Object.entries(settings.labels).flatMap(([key, label]) => {
      const width = key === "empty" || key === "other_version" ? LABEL_COLUMNS : OPTION_COLUMNS;
      return inProject([...SETTINGS_PATH, "labels", key], checkRow("This label", label, width, profile));
    }),
  ];
}

/** The cartridge runs the scripts alone, so what a table would change in play stays as it is. */
export function checkFeatures(files: ProjectFiles, { awards = [], puzzleRules = [] }: Program): Diagnostic[] {
  const causes = [
    ...(awards.length > 0 ? ["The MSX2 has no achievements, so their rewards are not paid."] : []),
    ...(puzzleRules.length > 0
      ? ["The MSX2 has no challenges, so no poem is counted and no gain is scaled."]
      : []),
  ];
  return placerIn(files, PROJECT_FILE)(SETTINGS_PATH, causes.map(leftOut));
}
