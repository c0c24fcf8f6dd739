import { LANGUAGE_DIAGNOSTICS } from "#language";
import { PROJECT_FORMAT, defineDiagnostic } from "#schemas";
import type { DiagnosticKind, ExampleFiles } from "#schemas";

/** The project that every diagnostic's example is laid over. */
export const EXAMPLE_PROJECT: ExampleFiles = {
  "project.yaml":
    "format: 1\ntitle: Example\nstart: start\nvariables:\n  coins: { start: 3, min: 0, max: 9 }\n",
  "cast.yaml": "mara:\n  name: Mara\n",
  "scenes/main.story": "== ending start\nThe ferry leaves.\n",
};

function scripts(wrong: string, fixed: string, others: ExampleFiles = {}): DiagnosticKind["example"] {
  return {
    wrong: { ...others, "scenes/main.story": wrong },
    fixed: { ...others, "scenes/main.story": fixed },
  };
}

export const unknownScene = defineDiagnostic<string>({
  code: "unknown-scene",
  severity: "error",
  summary: "A jump, a call, `visits` or `start` names a node that does not exist.",
  message: (name) => `No scene is called "${name}".`,
  example: scripts("== scene start\n-> dekc\n== ending deck\n", "== scene start\n-> deck\n== ending deck\n"),
});

export const unknownScreen = defineDiagnostic<string>({
  code: "unknown-screen",
  severity: "warning",
  summary: "`@screen` names a screen that the game does not have, and so does nothing.",
  message: (name) =>
    `This game has no screen called "${name}". A screen comes with its table or its settings.`,
  example: scripts("== ending start\n@screen tower\nThe end.\n", "== ending start\nThe end.\n"),
});

export const unknownPuzzle = defineDiagnostic<string>({
  code: "unknown-puzzle",
  severity: "error",
  summary: "`@puzzle` names a puzzle that has no file in puzzles/.",
  message: (name) => `No puzzle is called "${name}".`,
  example: scripts("== ending start\n@puzzle riddle\n", "== ending start\nThere is no riddle after all.\n"),
});

export const unknownSpeaker = defineDiagnostic<string>({
  code: "unknown-speaker",
  severity: "error",
  summary: "A line or a direction names someone who is not in cast.yaml.",
  message: (name) => `Nobody in the cast is called "${name}".`,
  example: scripts("== ending start\nmarra: You're late.\n", "== ending start\nmara: You're late.\n"),
});

export const unknownVariable = defineDiagnostic<string>({
  code: "unknown-variable",
  severity: "error",
  summary: "A variable or a stat is not declared in project.yaml.",
  message: (cause) => cause,
  example: scripts("== ending start\n@set coin += 1\n", "== ending start\n@set coins += 1\n"),
});

export const duplicateScene = defineDiagnostic<{ name: string; file: string; line: number }>({
  code: "duplicate-scene",
  severity: "error",
  summary: "Two nodes have the same name. Letter case does not tell names apart.",
  message: ({ name, file, line }) => `There is already a scene called "${name}", in ${file} on line ${line}.`,
  example: scripts(
    "== scene start\n-> deck\n== ending deck\n== ending Deck\n",
    "== scene start\n-> deck\n== ending deck\n",
  ),
});

export const typeMismatch = defineDiagnostic<string>({
  code: "type-mismatch",
  severity: "error",
  summary: "A value is of another kind than its place needs.",
  message: (cause) => cause,
  example: scripts(
    "== ending start\nYou can pay. @if coins\n",
    "== ending start\nYou can pay. @if coins > 0\n",
  ),
});

export const endlessLoop = defineDiagnostic<string[]>({
  code: "endless-loop",
  severity: "error",
  summary: "Scenes jump to one another for ever, with no choice and no way out.",
  message: (names) => `This loop has no choice and no way out: ${names.join(" → ")}.`,
  example: scripts(
    "== scene start\nYou wait.\n-> start\n",
    "== scene start\n* Wait\n  -> start\n* Leave\n  @end\n",
  ),
});

export const noFallbackEnding = defineDiagnostic({
  code: "no-fallback-ending",
  severity: "error",
  summary: "`-> ending` is used, but every ending has a `@when`.",
  message: () => '"-> ending" needs an ending without a @when, for players who qualify for no other.',
  example: scripts(
    "== scene start\n-> ending\n== ending rich\n@when coins > 5\n",
    "== scene start\n-> ending\n== ending rich\n@when coins > 5\n== ending poor\n",
  ),
});

export const formatTooNew = defineDiagnostic<number>({
  code: "format-too-new",
  severity: "error",
  summary: "The project was made by a newer Scenewright. It is left untouched.",
  message: (format) =>
    `This project has format ${format}, and this Scenewright reads up to format ${PROJECT_FORMAT}.`,
  example: {
    wrong: { "project.yaml": "format: 99\ntitle: Example\nstart: start\n" },
    fixed: { "project.yaml": "format: 1\ntitle: Example\nstart: start\n" },
  },
});

export const unreachableScene = defineDiagnostic<{ name: string; cause?: string }>({
  code: "unreachable-scene",
  severity: "warning",
  summary: "No chain of jumps, calls and pools leads from the start to this node.",
  message: ({ name, cause }) =>
    `Nothing that a player can reach leads to "${name}"${cause ? `: ${cause}` : ""}.`,
  example: scripts("== scene start\n@end\n== ending deck\n", "== scene start\n-> deck\n== ending deck\n"),
});

export const deadEnd = defineDiagnostic<string>({
  code: "dead-end",
  severity: "warning",
  summary: "A scene can run out with nowhere to go, which ends the game without an ending.",
  message: (name) => `"${name}" can run out with nowhere to go, and the game would just stop.`,
  example: scripts("== scene start\nYou wait.\n", "== scene start\nYou wait.\n@end\n"),
});

export const missingAsset = defineDiagnostic<string>({
  code: "missing-asset",
  severity: "warning",
  summary: "A picture or a sound has no file yet. The game plays with a placeholder.",
  message: (key) => `There is no file for assets/${key} yet.`,
  example: scripts("== ending start\n@background quya\n", "== ending start\n@background quay\n", {
    "assets/backgrounds/quay.png": "",
  }),
});

export const unknownExpression = defineDiagnostic<{ character: string; expression: string }>({
  code: "unknown-expression",
  severity: "warning",
  summary: "An expression is not among those that cast.yaml lists for the character.",
  message: ({ character, expression }) => `${character} has no expression called "${expression}".`,
  example: scripts("== ending start\nmara (wray): Well?\n", "== ending start\nmara (wary): Well?\n", {
    "cast.yaml": "mara:\n  expressions: [wary]\n",
    "assets/cast/mara/wary.png": "",
  }),
});

export const emptyPool = defineDiagnostic<string>({
  code: "empty-pool",
  severity: "warning",
  summary: "No node is in the pool that `@draw` or `@offer` names, so the line does nothing.",
  message: (name) => `No scene is in the pool "${name}", so this line does nothing.`,
  example: scripts(
    "== ending start\n@draw gulls\n",
    "== ending start\n@draw gulls\n== scene gull\n@pool gulls\n",
  ),
});

export const emptyBranch = defineDiagnostic<string>({
  code: "empty-branch",
  severity: "warning",
  summary: "Nothing is indented under an `@if` or an `@else`.",
  message: (name) => `Nothing is indented under this @${name}, so it changes nothing.`,
  example: scripts(
    "== ending start\n@if coins > 2\nYou pay.\n",
    "== ending start\n@if coins > 2\n  You pay.\n",
  ),
});

export const looksLikeDialogue = defineDiagnostic<string>({
  code: "looks-like-dialogue",
  severity: "warning",
  summary: "A line starts like dialogue, but its form makes it narration.",
  message: (id) =>
    `This shows as narration. Dialogue is written "${id}: text" or "${id} (expression): text".`,
  example: scripts("== ending start\nmara:You're late.\n", "== ending start\nmara: You're late.\n"),
});

export const looksLikeJump = defineDiagnostic<string>({
  code: "looks-like-jump",
  severity: "warning",
  summary: "A line is an arrow and a name, as a word processor makes of a jump, and so is narration.",
  message: (name) => `This shows as narration. A jump is written "-> ${name}".`,
  example: scripts(
    "== scene start\n→ quay\n-> quay\n== ending quay\n",
    "== scene start\n-> quay\n== ending quay\n",
  ),
});

export const fullWidthSign = defineDiagnostic<string>({
  code: "full-width-sign",
  severity: "warning",
  summary:
    "A script's signs are text, because they were typed full-width or have a no-break space beside them.",
  message: (meant) =>
    `This shows as text, because it has a full-width sign or a space that is not a plain one. It is written "${meant}".`,
  example: scripts("== ending start\n＠set coins = 1\n", "== ending start\n@set coins = 1\n"),
});

export const outOfRange = defineDiagnostic<{ name: string; min: number; max: number; what: string }>({
  code: "out-of-range",
  severity: "warning",
  summary: "A condition or a level lies outside its variable's range.",
  message: ({ name, min, max, what }) => `${name} stays between ${min} and ${max}, so ${what}.`,
  example: scripts(
    "== ending start\nYou are rich. @if coins >= 12\n",
    "== ending start\nYou are rich. @if coins >= 8\n",
  ),
});

export const neverEqual = defineDiagnostic<{ name: string; what: string; text: string }>({
  code: "never-equal",
  severity: "warning",
  summary: "A text that the game fills in is compared with one that it can never be.",
  message: ({ name, what, text }) => `${name} holds ${what}, so it is never "${text}".`,
  example: {
    wrong: {
      "challenges.yaml": "",
      "scenes/main.story": '== ending start\nFor her. @if poem.reader == "marra"\n',
    },
    fixed: {
      "challenges.yaml": "",
      "scenes/main.story": '== ending start\nFor her. @if poem.reader == "mara"\n',
    },
  },
});

export const genderedWord = defineDiagnostic<{ word: string; character: string }>({
  code: "gendered-word",
  severity: "warning",
  summary: "A fixed name or gendered word may be about a character whose presentation the player chooses.",
  message: ({ word, character }) =>
    `If "${word}" is about ${character}, it will be wrong in another presentation.`,
  example: scripts(
    "== ending start\n{{mara}} closes her book.\n",
    "== ending start\n{{mara}} closes {{mara.pronoun.possessive}} book.\n",
    { "cast.yaml": "mara:\n  presentations:\n    feminine:\n    masculine: { name: Marek }\n" },
  ),
});

export const importUnconverted = defineDiagnostic<string>({
  code: "import-unconverted",
  severity: "warning",
  summary: "An importer could not convert this part of a story, and kept it as a comment.",
  message: (source) => `"${source.length > 80 ? `${source.slice(0, 79)}…` : source}" was not converted.`,
  example: scripts(
    "== ending start\n// unconverted: <<shake>>\nThe ferry leaves.\n",
    "== ending start\n@effect shake\nThe ferry leaves.\n",
  ),
});

export const translationPlaceholder = defineDiagnostic<string>({
  code: "translation-placeholder",
  severity: "warning",
  summary: "A translation leaves out a value that its source shows, or shows one that does not exist there.",
  message: (cause) => cause,
  example: {
    wrong: { "locales/de.csv": "id,source,translation\nplayer.slot,Slot {number},Platz {Nummer}\n" },
    fixed: { "locales/de.csv": "id,source,translation\nplayer.slot,Slot {number},Platz {number}\n" },
  },
});

export const CORE_DIAGNOSTICS: DiagnosticKind[] = [
  ...LANGUAGE_DIAGNOSTICS,
  ...[
    unknownScene,
    unknownPuzzle,
    unknownScreen,
    unknownSpeaker,
    unknownVariable,
    duplicateScene,
    typeMismatch,
    endlessLoop,
    noFallbackEnding,
    formatTooNew,
    unreachableScene,
    deadEnd,
    missingAsset,
    unknownExpression,
    emptyPool,
    emptyBranch,
    looksLikeDialogue,
    looksLikeJump,
    fullWidthSign,
    outOfRange,
    genderedWord,
    importUnconverted,
    translationPlaceholder,
  ].map((maker) => maker.kind),
];
