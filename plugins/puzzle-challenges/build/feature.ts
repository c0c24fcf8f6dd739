import { keepLatest } from "#compiler";
import { listWithOr, parseYaml, placeProblems, problem, readSettings, schema } from "#language";
import { deskTexts, poemTables, spellPath, tableTexts } from "#poetry";
import type { PoemContext } from "#poetry";
import { packVocabulary } from "#poetry/prose";
import type { Diagnostic, Feature, Formulas, Variable } from "#schemas";
import type { Settings } from "../format.ts";
import { MAKERS } from "../generate/make.ts";
import settingsSchema from "../json/settings.schema.json";
import { CHALLENGE_STRINGS } from "../strings.ts";
import { tableLabels } from "../table-texts.ts";
import { FEATURE, POEM_TYPES } from "../types.ts";
import type { Challenges } from "../types.ts";
import { readCollections, readModifiers } from "./modifiers.ts";
import { readChallenges } from "./rounds.ts";
import { poemsAmong, puzzleRulesOf } from "./rules.ts";
import { SETTINGS_FILE, TABLES, tableReader } from "./sheet.ts";

const FILES = [SETTINGS_FILE, ...Object.values(TABLES)];
const COUNTS = [
  "count",
  "combos",
  "wins",
  "losses",
  "rushed",
  "licence",
  "floor",
  "dailies",
  "streak",
  "medal",
];
const KEPT = { keep: "profile", setByPlayer: true } as const;

const VARIABLES: Variable[] = [
  ...COUNTS.map((name): Variable => ({
    name: `poem.${name}`,
    type: "whole",
    start: 0,
    min: 0,
    max: 30_000,
    ...KEPT,
  })),
  { name: "poem.most_used", type: "text", start: "", ...KEPT },
  { name: "poem.reader", type: "text", start: "", holds: "folded id", ...KEPT },
];

const identityIn = keepLatest((text: string): Variable => {
  const { identities } = readSettings<Settings>(parseYaml(text), settingsSchema).value;
  return {
    name: "poem.identity",
    type: "text",
    start: "",
    holds: identities && Object.keys(identities),
    ...KEPT,
  };
});

function readSettingsFile(
  file: string,
  text: string,
  tags: readonly string[],
  diagnostics: Diagnostic[],
): Settings {
  const yaml = parseYaml(text);
  const { value, problems } = readSettings<Settings>(yaml, settingsSchema);
  const fail = (cause: string, ...path: string[]): void =>
    void problems.push(problem(schema(cause), yaml.rangeOf(path)));
  for (const [name, own] of Object.entries(value.identities ?? {}))
    for (const tag of own.filter((one) => !tags.includes(one)))
      fail(`"${tag}" is not one of ${listWithOr(tags)}.`, "identities", name);
  for (const key of Object.keys(value.strings ?? {}))
    if (!Object.hasOwn(CHALLENGE_STRINGS, key)) fail(`No string has the key "${key}".`, "strings", key);
  diagnostics.push(...placeProblems(problems, text, file));
  return value;
}

/** Its arguments are objects that last, and text, so that an edit elsewhere leaves them the same. */
function build(
  lexicon: PoemContext["lexicon"],
  reactions: PoemContext["reactions"],
  cast: PoemContext["cast"],
  formulas: Formulas,
  puzzles: string,
  poems: string,
  ...sources: string[]
): ReturnType<ReturnType<Feature<Challenges>["createBuild"]>> {
  const context: PoemContext = { lexicon, reactions, cast, stats: new Map() };
  const texts = new Map(FILES.map((_, index) => [sources[2 * index]!, sources[2 * index + 1]!]));
  const diagnostics: Diagnostic[] = [];
  const read = tableReader(texts, diagnostics);
  const fail = (path: string, cause: string): void => {
    const file = spellPath(texts, path);
    diagnostics.push(...placeProblems([problem(schema(cause), { from: 0, to: 0 })], texts.get(file)!, file));
  };
  const data: Challenges = {
    settings: readSettingsFile(sources[0]!, sources[1]!, lexicon.tags, diagnostics),
    vocabulary: packVocabulary([...lexicon.words.values()], lexicon.tags),
    tastes: [...lexicon.tastes.values()],
    rules: lexicon.rules,
    combos: [...lexicon.combos],
    reactions: reactions.sets.get("") ?? {},
    modifiers: readModifiers(read, context, formulas, puzzles.split(" ")),
    collections: readCollections(read, formulas),
    ...readChallenges(read, fail, context, formulas),
  };
  return {
    data,
    diagnostics,
    puzzleRules: puzzleRulesOf(data.modifiers, formulas, poems.match(/\S+/g) ?? []),
    labels: { ...CHALLENGE_STRINGS, ...data.settings.strings, ...tableLabels(data) },
    texts: [...tableTexts(data), ...deskTexts(Object.values(MAKERS).map((maker) => maker.texts))],
  };
}

export const challengesFeature: Feature<Challenges> = {
  id: FEATURE,
  resources: ["poetry", ...POEM_TYPES.map((type) => type.replaceAll("_", "-")), "challenges"].flatMap(
    (name) => [`${name}.css`, `${name}.js`],
  ),
  screens: ["journal", "daily", "tower", "workshop", "styles", "licence", "assist"],
  variables: ({ texts }) => [...VARIABLES, identityIn(texts.get(SETTINGS_FILE)!)],
  // The tables' names are common ones, which a pool may have too, so only this file turns the feature on.
  isUsed: ({ texts }) => texts.has(SETTINGS_FILE),
  createBuild() {
    const cached = keepLatest(build);
    return (project) => {
      const { texts, formulas, program } = project;
      const sources = FILES.map((path) => spellPath(texts, path)).flatMap((file) => [
        file,
        texts.get(file) ?? "",
      ]);
      return cached(
        ...poemTables(project),
        project.cast,
        formulas,
        program.puzzles.map(({ id }) => id).join(" "),
        poemsAmong(program.puzzles).join(" "),
        ...sources,
      );
    };
  },
};
