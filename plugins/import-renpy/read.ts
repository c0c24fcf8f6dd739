import { ImportRefused, bodiesOf, filterValues, stemOf, walkSteps } from "#importing";
import type { DeclaredVariable, ImportedStory, Scene, Sources, Step } from "#importing";
import { readStartingValues } from "./definitions.ts";
import { Game, unconverted } from "./game.ts";
import { readLines } from "./lines.ts";
import type { Line } from "./lines.ts";
import { stringOf } from "./python/terms.ts";
import { settleReturns } from "./returns.ts";
import { ScriptReader } from "./script.ts";
import { INTERFACE_FILE, wordingOf } from "./wording.ts";

/** A built game carries Ren'Py's own scripts with it. */
const ENGINE_FILE = /(^|\/)renpy\/common\//;

/** Gives a file's scenes, and its comments and unconverted parts if it has no scene for them. */
function readFile(game: Game, path: string, lines: Line[]): { scenes: Scene[]; homeless: Step[] } {
  const reader = new ScriptReader(game, path);
  const { scenes } = reader;
  const preamble = reader.block(lines, undefined);
  const [first] = scenes;
  if (INTERFACE_FILE.test(path) && !first) return { scenes, homeless: [] };
  const asides = preamble.filter(({ kind }) => kind === "comment" || kind === "unconverted");
  // Nothing leads to statements above the first label, but their words are kept.
  if (preamble.length > asides.length + (first ? 1 : 0)) {
    scenes.unshift({ name: `${stemOf(path)} top`, kind: "scene", chapter: stemOf(path), body: preamble });
  } else if (first) {
    first.body.unshift(...asides);
  } else {
    return { scenes, homeless: asides };
  }
  return { scenes, homeless: [] };
}

/** A branch without a condition only held steps that were not known yet. */
function unwrap(steps: Step[]): void {
  for (const step of steps.splice(0)) {
    for (const body of bodiesOf(step)) unwrap(body);
    steps.push(...(step.kind === "if" && !step.branches[0]!.when ? step.branches[0]!.body : [step]));
  }
}

function keepPersistent(scenes: Scene[], variables: Map<string, DeclaredVariable>): void {
  const keep = (step: Step): void => {
    if (step.kind !== "set" || !step.variable.name.startsWith("persistent.")) return;
    variables.set(step.variable.name, { ...variables.get(step.variable.name), isKept: true });
  };
  for (const { body } of scenes) walkSteps(body, keep);
}

function translatedNames({ cast, translations }: Game, title: string): ImportedStory["translatedNames"] {
  const names = new Map<string, { title?: string; cast: Map<string, string> }>();
  const entryOf = (tag: string): { title?: string; cast: Map<string, string> } =>
    names.get(tag) ?? names.set(tag, { cast: new Map() }).get(tag)!;
  for (const [tag, text] of translations.ofString(title)) entryOf(tag).title = text;
  for (const [id, written] of cast.writtenNames) {
    if (cast.entries.get(id)?.name_from) continue;
    for (const [tag, text] of translations.ofString(written)) entryOf(tag).cast.set(id, text);
  }
  return names;
}

function notesOf({ texts, translations }: Game, paths: string[]): string[] {
  const notes = [...translations.notes];
  const skipped = paths.filter((path) => INTERFACE_FILE.test(path) && !/(^|\/)tl\//.test(path));
  if (skipped.length > 0)
    notes.push(`Scenewright has its own menus, so these were left out: ${skipped.join(", ")}`);
  if (texts.dropped.size > 0)
    notes.push(`These text tags were left out, and their words kept: ${[...texts.dropped].join(" ")}`);
  return notes;
}

export function readRenpy({ texts, media }: Sources): ImportedStory {
  const scripts = texts.filter(({ path }) => !ENGINE_FILE.test(path));
  const files = scripts.map(readLines);
  const game = new Game(files.flat(), media);
  const { variables, steps } = readStartingValues(game);
  const read = scripts.map(({ path }, index) => readFile(game, path, files[index]!));
  const scenes = read.flatMap((file) => file.scenes);
  const first = scenes.find(({ name }) => name === "start") ?? scenes[0];
  if (!first)
    throw new ImportRefused(
      `${texts[0]!.path}: There is no label to import. Import the game's whole folder.`,
    );

  const orphans = game.translations.orphans().map((line) => unconverted(line));
  const setUp = [...read.flatMap(({ homeless }) => homeless), ...orphans, ...steps];
  const start = setUp.length > 0 ? "set up" : first.name;
  if (setUp.length > 0)
    scenes.unshift({
      name: start,
      kind: "scene",
      chapter: start,
      body: [...setUp, { kind: "jump", scene: first.name }],
    });
  for (const { name_from: holder } of game.cast.entries.values())
    if (holder) variables.set(holder, { ...variables.get(holder), type: "text" });

  const title = stringOf(game.store.name("config.name")) ?? "Imported story";
  const { assets, sprites } = game.media;
  const story: ImportedStory = { title, start, scenes, variables, cast: game.cast.entries, assets, sprites };
  game.assigner.finish();
  for (const { body } of scenes) unwrap(body);
  keepPersistent(scenes, variables);
  game.computed.resolve(story);
  settleReturns(scenes, start);
  filterValues(story, { boolean: "cap" });
  return {
    ...story,
    translatedNames: translatedNames(game, title),
    notes: notesOf(
      game,
      scripts.map(({ path }) => path),
    ),
    wording: wordingOf(scripts),
  };
}
