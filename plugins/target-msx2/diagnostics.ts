import { defineDiagnostic } from "#schemas";
import type { DiagnosticKind, ExampleFiles } from "#schemas";
import { CALL_DEPTH } from "./limits.ts";
import { isKana } from "./text/font.ts";

function example(
  script: string,
  variable = "{ start: 3, min: 0, max: 9 }",
  targets = "[msx2]",
): ExampleFiles {
  return {
    "project.yaml": `format: 1\ntitle: Example\nstart: start\ntargets: ${targets}\nvariables:\n  coins: ${variable}\n`,
    "scenes/main.story": `== ending start\n${script}\n`,
  };
}

const PLAIN = "The ferry leaves.";
const FIRST = "mara: The last ferry left an hour ago, and the next is at dawn.";
const SECOND = "You had better come inside.";
const STRICT = "{ msx2: { strict: true } }";

export const textOverflow = defineDiagnostic<string>({
  code: "msx2-text-overflow",
  severity: "error",
  summary:
    "On the MSX2 a line has 3 rows of 26 cells, a name 26 cells and an option 24. Values count at their widest.",
  message: (cause) => cause,
  example: { wrong: example(`${FIRST} ${SECOND}`), fixed: example(`${FIRST}\nmara: ${SECOND}`) },
});

export const missingGlyph = defineDiagnostic<string[]>({
  code: "msx2-glyph",
  severity: "error",
  summary: "The MSX2 font lacks a character.",
  message(characters) {
    const named = characters.slice(0, 5).map((character) => {
      const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
      return `"${character}" (U+${code})`;
    });
    const hint = characters.some(isKana) ? ' Kana need the language "ja".' : "";
    return `The MSX2 font has no ${named.join(", ")}.${hint}`;
  },
  example: { wrong: example("The ferry leaves ⛴"), fixed: example(PLAIN) },
});

export const outOfRange = defineDiagnostic<string>({
  code: "msx2-range",
  severity: "error",
  summary: "On the MSX2 a number needs a range that fits 16 bits, and a text needs a `max_length`.",
  message: (cause) => cause,
  example: { wrong: example(PLAIN, "3"), fixed: example(PLAIN) },
});

export const overBudget = defineDiagnostic<string>({
  code: "msx2-budget",
  severity: "error",
  summary: "The game needs more ROM, RAM or save memory than the cartridge has.",
  message: (cause) => cause,
  example: {
    wrong: example(PLAIN, "{ start: none, max_length: 4000 }"),
    fixed: example(PLAIN, "{ start: none, max_length: 12 }"),
  },
});

export const unsupported = defineDiagnostic<string>({
  code: "msx2-unsupported",
  severity: "error",
  summary: "The story uses something that the MSX2 cannot work out, such as a fraction.",
  message: (cause) => cause,
  example: { wrong: example("That is {{coins * 1.5}}."), fixed: example("That is {{coins * 3 / 2}}.") },
});

export const leftOut = defineDiagnostic<string>({
  code: "msx2-left-out",
  severity: "warning",
  summary: "The cartridge plays on without an effect, a recording or a picture that it cannot show.",
  message: (cause) => cause,
  example: { wrong: example(`@effect petals\n${PLAIN}`), fixed: example(PLAIN) },
});

export const callsItself = defineDiagnostic<string>({
  code: "msx2-call-depth",
  severity: "warning",
  summary: `A node can call itself, and the MSX2 stops a story whose calls go more than ${CALL_DEPTH} deep.`,
  message: (cause) => `${cause} The MSX2 stops the story at ${CALL_DEPTH} calls deep.`,
  example: {
    wrong: example("@call day\n== scene day\n* Go on\n  @call day\n* Stop\n@return"),
    fixed: example("@call day\n== scene day\n* Go on\n  -> day\n* Stop\n  -> start"),
  },
});

export const notStrict = defineDiagnostic<string>({
  code: "msx2-strict",
  severity: "error",
  summary:
    "With the MSX2 setting `strict`, a condition or a `@set` is not one of the few that the profile allows.",
  message: (cause) => cause,
  example: {
    wrong: example(`@set coins = coins * 2\n${PLAIN}`, undefined, STRICT),
    fixed: example(PLAIN, undefined, STRICT),
  },
});

export const MSX2_DIAGNOSTICS: DiagnosticKind[] = [
  textOverflow,
  missingGlyph,
  outOfRange,
  overBudget,
  unsupported,
  leftOut,
  callsItself,
  notStrict,
].map(({ kind }) => kind);
