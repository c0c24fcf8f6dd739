import { defineDiagnostic } from "#schemas";
import type { DiagnosticKind } from "#schemas";

const SHEET = "words/core.csv";

export const duplicateRow = defineDiagnostic<{ name: string; first?: string }>({
  code: "duplicate-row",
  severity: "warning",
  summary: "A word, a character's tastes or a scoring setting has two rows. Only the first counts.",
  message: ({ name, first = "this table" }) =>
    `"${name}" already has a row in ${first}, so this one does not count.`,
  example: {
    wrong: { [SHEET]: "text,categories\nrain,weather\nRain,sorrow\n" },
    fixed: { [SHEET]: "text,categories\nrain,weather sorrow\n" },
  },
});

export const unknownColumn = defineDiagnostic<{ name: string; isFor: string }>({
  code: "unknown-column",
  severity: "warning",
  summary: "A column of a word sheet or a scoring table is not a tag, a character or a known heading.",
  message: ({ name, isFor }) => `No ${isFor} is called "${name}", so this column has no effect.`,
  example: {
    wrong: { [SHEET]: "text,sylables\nrain,1\n" },
    fixed: { [SHEET]: "text,syllables\nrain,1\n" },
  },
});

export const stressMismatch = defineDiagnostic<{ stress: string; syllables: number }>({
  code: "stress-mismatch",
  severity: "warning",
  summary: "A word's stress pattern has more digits than the word has syllables.",
  message: ({ stress, syllables }) =>
    `The stress "${stress}" is for ${stress.length} syllables, and this word has ${syllables}.`,
  example: {
    wrong: { [SHEET]: "text,syllables,stress\nshadow,2,100\n" },
    fixed: { [SHEET]: "text,syllables,stress\nshadow,2,10\n" },
  },
});

export const unknownTaster = defineDiagnostic<string>({
  code: "tastes-without-character",
  severity: "warning",
  summary: "A row of tables/tastes.csv is for someone who is not in the cast.",
  message: (name) => `These tastes are for "${name}", who is not in the cast, so they judge nothing.`,
  example: {
    wrong: { "cast.yaml": "mara:\n  name: Mara\n", "tables/tastes.csv": "character,loves\nmora,rain\n" },
    fixed: { "cast.yaml": "mara:\n  name: Mara\n", "tables/tastes.csv": "character,loves\nmara,rain\n" },
  },
});

export const unknownComboWord = defineDiagnostic<string>({
  code: "unknown-word",
  severity: "warning",
  summary: "A combo needs a word that no word sheet has.",
  message: (text) => `No word sheet has "${text}", so it can never count towards this combo.`,
  example: {
    wrong: { [SHEET]: "text\nfire\n", "tables/combos.csv": "name,kind,of\nOxymoron,words,fire ice\n" },
    fixed: { [SHEET]: "text\nfire\nice\n", "tables/combos.csv": "name,kind,of\nOxymoron,words,fire ice\n" },
  },
});

export const POETRY_DIAGNOSTICS: DiagnosticKind[] = [
  duplicateRow,
  unknownColumn,
  stressMismatch,
  unknownTaster,
  unknownComboWord,
].map((maker) => maker.kind);
