import {
  listWithOr,
  parseYaml,
  placeProblems,
  problem,
  readSettings,
  schema,
  spellingFixes,
} from "#language";
import type { Problem, YamlFile } from "#language";
import { NAME_PATTERN, foldName } from "#schemas";
import type { Diagnostic, Puzzle, PuzzleReport, PuzzleType } from "#schemas";

const NAME = new RegExp(`^${NAME_PATTERN}$`, "u");

/** All that a puzzle's own text decides. */
export interface PuzzleFile {
  path: string;
  name: string;
  text: string;
  yaml: YamlFile;
  type?: PuzzleType;
  /** Only if it has passed its type's schema. */
  settings?: { title?: string | number };
  problems: Problem[];
}

export interface CompiledPuzzle {
  puzzle?: Puzzle;
  diagnostics: Diagnostic[];
}

/** "Word select" and "word-select" both mean word_select. */
export function findPuzzleType(types: readonly PuzzleType[], written: string): PuzzleType | undefined {
  const id = foldName(written.trim()).replaceAll(/[\s-]+/g, "_");
  return types.find((type) => type.id === id);
}

export function readPuzzle(
  path: string,
  name: string,
  text: string,
  types: readonly PuzzleType[],
): PuzzleFile {
  const yaml = parseYaml(text);
  const file = { path, name, text, yaml };
  if (yaml.problems.length > 0) return { ...file, problems: [...yaml.problems] };
  if (!NAME.test(name)) {
    const cause = `A script cannot name "${name}". Rename this file with letters, digits and _ alone.`;
    return { ...file, problems: [problem(schema(cause), { from: 0, to: 0 })] };
  }
  const [key = "type", written] =
    Object.entries(yaml.value ?? {}).find(([known]) => known.toLowerCase() === "type") ?? [];
  const type = typeof written === "string" ? findPuzzleType(types, written) : undefined;
  if (!type) {
    const ids = types.map(({ id }) => id);
    const range = yaml.rangeOf([key]);
    const fixes = typeof written === "string" ? spellingFixes({ ...range, text: written }, ids) : [];
    const cause = ids.length > 0 ? `"type" must be ${listWithOr(ids)}.` : "No plugin plays puzzles.";
    return { ...file, problems: [problem(schema(cause), range, fixes)] };
  }
  const { value, problems } = readSettings<{ title: string | number }>(yaml, type.schema);
  return { ...file, type, settings: problems.length > 0 ? undefined : value, problems };
}

export function compilePuzzle(file: PuzzleFile, context: unknown): CompiledPuzzle {
  const { path, name, text, yaml, type, settings } = file;
  const problems = [...file.problems];
  const report: PuzzleReport = (complaint, ...keys) =>
    void problems.push(problem(complaint, yaml.rangeOf(keys.map(String))));
  const puzzle = type &&
    settings && {
      id: foldName(name),
      type: type.id,
      title: String(settings.title ?? name),
      resources: type.resources,
      ...type.build(settings, context, report),
    };
  return { puzzle, diagnostics: placeProblems(problems, text, path) };
}
