import { stringify } from "yaml";
import { compileProject } from "#compiler";
import { setPositions } from "#edits";
import {
  CAST_FILE,
  LAYOUT_FILE,
  LimitError,
  PROJECT_FILE,
  PROJECT_FORMAT,
  canonicalLanguage,
  foldName,
} from "#schemas";
import type { Diagnostic } from "#schemas";
import { ImportRefused } from "../importer.ts";
import type { ImportedStory, Origin, Scene } from "../model.ts";
import { lineFiles } from "./line-files.ts";
import { placeholdersFor } from "./placeholders.ts";
import { ScriptWriter } from "./script.ts";
import type { Owner } from "./script.ts";
import { Vocabulary } from "./vocabulary.ts";
import type { Declared, TakenNames } from "./vocabulary.ts";

/** `file` and `line` are those of its comment in the project. */
export interface Unconverted {
  file: string;
  line: number;
  construct: string;
  origin: Origin;
}

export interface WrittenProject {
  texts: Map<string, string>;
  start: string;
  declared: Declared;
  scenes: number;
  unconverted: Unconverted[];
  /** The source file of each character's picture, by its path in the project. */
  sprites: [string, string][];
}

/** Each round takes every error out, and only a loop or a one-line branch can show a new one. */
const MOST_ROUNDS = 8;

/** A later scene of the same name gets a number, so that its words are kept. Jumps lead to the first. */
function withOwnNames(scenes: Scene[]): Scene[] {
  const counts = new Map<string, number>();
  return scenes.map((scene) => {
    const count = (counts.get(scene.name) ?? 0) + 1;
    counts.set(scene.name, count);
    return count === 1 ? scene : { ...scene, name: `${scene.name} (${count})` };
  });
}

function settingsText(story: ImportedStory, start: string, { variables, stats }: Declared): string {
  return stringify({
    format: PROJECT_FORMAT,
    title: story.title.trim() || "Imported story",
    author: story.author || undefined,
    language: canonicalLanguage(story.language ?? ""),
    start,
    variables: Object.keys(variables).length > 0 ? variables : undefined,
    stats: Object.keys(stats).length > 0 ? stats : undefined,
    directives: story.directives?.size ? story.directives : undefined,
  });
}

/** A node's position counts from its chapter's corner. */
function layoutText(scenes: Scene[], words: Vocabulary): string | undefined {
  const corners = new Map<string, { x: number; y: number }>();
  const placed = scenes.flatMap(({ name, chapter, position }) =>
    position ? { name, chapter, ...position } : [],
  );
  for (const { chapter, x, y } of placed) {
    const corner = corners.get(chapter) ?? { x, y };
    corners.set(chapter, { x: Math.min(x, corner.x), y: Math.min(y, corner.y) });
  }
  const positions = placed.map(({ name, chapter, x, y }) => {
    const corner = corners.get(chapter)!;
    return [foldName(words.scenes.of(name)), { x: x - corner.x, y: y - corner.y }] as const;
  });
  const [change] = setPositions({ texts: new Map(), assets: new Map() }, new Map(positions));
  return change?.kind === "create" ? change.text : undefined;
}

function writeScripts(
  scenes: Scene[],
  words: Vocabulary,
  refused: Map<Owner, Origin>,
): Map<string, ScriptWriter> {
  const scripts = new Map<string, ScriptWriter>();
  for (const scene of scenes) {
    const file = `scenes/${words.chapters.of(scene.chapter).replaceAll("_", "-")}.story`;
    if (!scripts.has(file)) scripts.set(file, new ScriptWriter(words, refused));
    scripts.get(file)!.scene(scene);
  }
  return scripts;
}

function refuse(
  { file, line, code }: Diagnostic,
  scripts: Map<string, ScriptWriter>,
  refused: Map<Owner, Origin>,
): void {
  const script = scripts.get(file);
  const owner = script?.owners.get(line - 1);
  if (!script || !owner) return;
  const written = { file: "", line: 1, construct: code, source: script.lines[line - 1]! };
  refused.set(owner, owner.origin ?? written);
}

function misfit({ file, line, code, message }: Diagnostic, scripts: Map<string, ScriptWriter>): Error {
  const head = scripts
    .get(file)
    ?.lines.slice(0, line)
    .findLast((text) => text.startsWith("== "));
  const cause = `${head ? `The ${head.slice("== ".length)}` : "This story"} does not fit in a project. ${message}`;
  return code === "limit" ? new LimitError(cause) : new ImportRefused(cause);
}

/** Writes a story as project files without errors: whatever the compiler refuses becomes a comment. */
export function writeProject(imported: ImportedStory, taken?: TakenNames): WrittenProject {
  const story = { ...imported, scenes: [...withOwnNames(imported.scenes), ...placeholdersFor(imported)] };
  const words = new Vocabulary(story, taken);
  const start = words.scenes.of(story.start);
  const refused = new Map<Owner, Origin>();
  for (let round = 1; ; round++) {
    const scripts = writeScripts(story.scenes, words, refused);
    const declared = words.declared();
    const texts = new Map([[PROJECT_FILE, settingsText(story, start, declared)]]);
    if (Object.keys(declared.cast).length > 0) texts.set(CAST_FILE, stringify(declared.cast));
    for (const [file, { lines }] of scripts) texts.set(file, `${lines.join("\n")}\n`);

    const { diagnostics, stats, entries } = compileProject({ texts, assets: new Map() });
    const errors = diagnostics.filter(({ severity }) => severity === "error");
    if (errors.length === 0) {
      const layout = layoutText(story.scenes, words);
      if (layout) texts.set(LAYOUT_FILE, layout);
      for (const [file, text] of lineFiles(story, words, scripts, entries)) texts.set(file, text);
      const unconverted = [...scripts].flatMap(([file, script]) =>
        script.unconverted.map(({ line, origin }) => ({ file, line, construct: origin.construct, origin })),
      );
      return { texts, start, declared, scenes: stats.scenes, unconverted, sprites: words.sprites() };
    }
    const before = refused.size;
    for (const error of errors) refuse(error, scripts, refused);
    if (round === MOST_ROUNDS || refused.size === before) throw misfit(errors[0]!, scripts);
  }
}
