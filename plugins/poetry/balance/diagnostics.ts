import { defineDiagnostic } from "#schemas";
import type { DiagnosticKind, ExampleFiles } from "#schemas";

const PUZZLE = "puzzles/verse.yaml";

function example(wrong: string, fixed: string, others: ExampleFiles = {}): DiagnosticKind["example"] {
  const files = {
    "words/core.csv": "text,categories\nrain,weather\ntax,money\n",
    "tables/tastes.csv": "character,loves\nmara,weather\n",
    ...others,
  };
  const head = "type: word_select\npool: [rain, tax]\n";
  return { wrong: { ...files, [PUZZLE]: head + wrong }, fixed: { ...files, [PUZZLE]: head + fixed } };
}

export const unfinishablePuzzle = defineDiagnostic<{ title: string; cause: string }>({
  code: "unfinishable-puzzle",
  severity: "error",
  summary: "It is proven that no player can finish a puzzle.",
  message: ({ title, cause }) => `"${title}" cannot be finished. ${cause}`,
  example: example("pick: 3\n", "pick: 1\n"),
});

export const unreachableGrade = defineDiagnostic<{
  title: string;
  name: string;
  ceiling: number;
  needed: number;
}>({
  code: "unreachable-grade",
  severity: "warning",
  summary: "It is proven that no poem in a puzzle gets an S from one of its readers.",
  message: ({ title, name, ceiling, needed }) =>
    `In "${title}", a poem for ${name} cannot get an S. None scores more than ${ceiling}, and an S needs ${needed}.`,
  example: example("pick: 1\nscale: absolute\n", "pick: 1\n"),
});

export const gradeNotFound = defineDiagnostic<{ title: string; name: string; best: number | undefined }>({
  code: "grade-not-found",
  severity: "info",
  summary: "A search found no poem that gets an S, or none that finishes the puzzle. There may still be one.",
  message: ({ title, name, best }) =>
    best === undefined
      ? `In "${title}", a search found no way to finish a poem for ${name}, though there may be one.`
      : `In "${title}", a search found no S for ${name}, though there may be one. Its best poem scores ${best}.`,
  example: example("pick: 1\nscale: absolute\n", "pick: 2\nscale: absolute\n", {
    "tables/combos.csv": "name,kind,of,everyone\nWet money,words,rain tax,90\n",
  }),
});

export const BALANCE_DIAGNOSTICS: DiagnosticKind[] = [
  unfinishablePuzzle,
  unreachableGrade,
  gradeNotFound,
].map((maker) => maker.kind);
