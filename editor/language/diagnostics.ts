import { defineDiagnostic } from "#schemas";
import type { DiagnosticKind } from "#schemas";

const SCRIPT = "scenes/main.story";

export const syntax = defineDiagnostic<string>({
  code: "syntax",
  severity: "error",
  summary: "A line of a script, a YAML file or a table cannot be read.",
  message: (cause) => cause,
  example: {
    wrong: { [SCRIPT]: "== ending start\nYou have enough. @if coins = 3\n" },
    fixed: { [SCRIPT]: "== ending start\nYou have enough. @if coins == 3\n" },
  },
});

export const schema = defineDiagnostic<string>({
  code: "schema",
  severity: "error",
  summary: "A setting or a cell is missing, unknown, or of the wrong kind.",
  message: (cause) => cause,
  example: {
    wrong: { "cast.yaml": 'mara:\n  colour: "#d98e73"\n' },
    fixed: { "cast.yaml": 'mara:\n  color: "#d98e73"\n' },
  },
});

export const limit = defineDiagnostic<string>({
  code: "limit",
  severity: "error",
  summary: "Something is larger or more deeply nested than Scenewright accepts.",
  message: (cause) => cause,
  example: {
    wrong: { [SCRIPT]: "== ending start\n@set coins = 99999999999999999999\n" },
    fixed: { [SCRIPT]: "== ending start\n@set coins = 9\n" },
  },
});

export const mergeConflict = defineDiagnostic({
  code: "merge-conflict",
  severity: "error",
  summary: "Git could not merge two versions of a file, and left both in it.",
  message: () =>
    "Git left two versions of this part here. Keep the one you want and delete the marker lines.",
  example: {
    wrong: { [SCRIPT]: "== ending start\n<<<<<<< ours\nRain.\n=======\nSnow.\n>>>>>>> theirs\n" },
    fixed: { [SCRIPT]: "== ending start\nSnow.\n" },
  },
});

export const LANGUAGE_DIAGNOSTICS: DiagnosticKind[] = [syntax, schema, limit, mergeConflict].map(
  (maker) => maker.kind,
);
