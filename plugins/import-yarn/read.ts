import { ImportRefused, alwaysLeaves, directive, hasExtension, filterValues, stemOf } from "#importing";
import type { ImportedStory, Scene, SourceText, Sources, Step } from "#importing";
import { addMenuIfSilent, entriesOf } from "./entries.ts";
import { readBlocks } from "./blocks.ts";
import { convertBody } from "./body.ts";
import { Context, Shared, originOf } from "./context.ts";
import { Declarations } from "./declarations.ts";
import { headerOf, splitNodes } from "./nodes.ts";
import type { YarnNode } from "./nodes.ts";
import { outlineOf } from "./outline.ts";
import type { Part } from "./outline.ts";
import { leastSeen } from "./saliency.ts";
import { readTranslations } from "./translations.ts";
import { wordingOf } from "./wording.ts";

const USED_HEADERS = new Set(["title", "subtitle", "when", "position", "tags", "tracking"]);
/** Cards are this much larger on the map than in Yarn's editor. */
const MAP_SCALE = 1.5;

const RICH_TEXT = /<\/(?![bi]>)[a-z-]+>/;

function nodesIn(file: SourceText): YarnNode[] {
  const nodes = splitNodes(file);
  if (nodes.length > 0 || /^\s*$/.test(file.text.replaceAll(/\/\/.*/g, ""))) return nodes;
  throw new ImportRefused(`${file.path}: It has no node. A node starts with "title: Name" and a line "---".`);
}

function positionOf(node: YarnNode): Scene["position"] {
  const [x = NaN, y = NaN] = (headerOf(node, "position") ?? "").split(",").map(Number);
  return Number.isFinite(x + y) ? { x: Math.round(x * MAP_SCALE), y: Math.round(y * MAP_SCALE) } : undefined;
}

function preambleOf({ preamble, headers }: YarnNode): Step[] {
  const lines = [...preamble, ...headers.filter(({ key }) => !USED_HEADERS.has(key))];
  return lines.map((line): Step => {
    const text = line.text.trim();
    if ("key" in line || /^(#|\/\/)/.test(text)) return { kind: "comment", text: text.replace(/^\/+/, "") };
    return { kind: "unconverted", origin: originOf(line, "text outside a node") };
  });
}

function convertPart(shared: Shared, { name, group, node, items }: Part): [Scene, string[]][] {
  const chapter = stemOf(node.file);
  const playing = group ? [name, group] : [name];
  const body = [...preambleOf(node), ...convertBody(new Context(shared, playing), readBlocks(items))];
  const tags = headerOf(node, "tags")?.match(/\S+/g) ?? [];
  const scene: Scene = { name, kind: "scene", chapter, tags, position: positionOf(node), body };
  const members = shared.outline.groups.get(group ?? "");
  if (!group || members?.[0]?.name !== name) return [[scene, playing]];

  // A group is a scene that picks one of its nodes.
  const context = new Context(shared, [group]);
  const picks = leastSeen(
    members.map((member) => context.candidate(member)),
    shared.declarations,
  );
  return [
    [{ name: group, kind: "scene", chapter, body: picks }, [group]],
    [scene, playing],
  ];
}

function convertScenes(shared: Shared, story: ImportedStory): void {
  const { outline } = shared;
  const converted = outline.parts.flatMap((part) => convertPart(shared, part));
  story.scenes = converted.map(([scene]) => scene);
  shared.computed.resolve(story);
  const detoured = new Set([...outline.detours.values()].flat());
  const ending = addMenuIfSilent(story) ?? directive("end");
  for (const [scene, playing] of converted) {
    shared.visits.track(scene, playing, outline.groups.has(scene.name));
    const isCalled = playing.length > 1 || detoured.has(scene.name);
    if (!isCalled && !alwaysLeaves(scene.body)) scene.body.push({ ...ending });
  }
}

function notesOf(
  story: ImportedStory,
  { outline, droppedMarkup, directives, translations, lineIds }: Shared,
): string[] {
  const notes = [...outline.notes];
  const entries = entriesOf(story);
  if (entries.length > 0)
    notes.push(
      `No jump or detour leads to these nodes, so add one where the game started them: ${entries.join(", ")}`,
    );
  if (outline.parts.some(({ items }) => items.some(({ text }) => RICH_TEXT.test(text))))
    notes.push(
      "Tags such as <color> are plain text to Yarn, and stay in the lines as text. Only <b>, <i> and <br> were converted.",
    );
  const unused = [...translations.keys()].filter((id) => !lineIds.has(id));
  if (directives.size > 0)
    notes.push(
      "The game's own commands are directives in project.yaml. They do nothing until a page listens to them.",
    );
  if (droppedMarkup.size > 0)
    notes.push(`This markup was left out, and its words kept: ${[...droppedMarkup].join(" ")}`);
  if (unused.length > 0) notes.push(`These ids have a translation and no line: ${unused.join(" ")}`);
  return notes;
}

export function readYarn({ texts }: Sources): ImportedStory {
  const ofKind = (extension: string): SourceText[] =>
    texts.filter(({ path }) => hasExtension(path, [extension]));
  const scripts = ofKind("yarn");
  const outline = outlineOf(scripts.flatMap(nodesIn));
  const [first] = outline.titles;
  if (first === undefined)
    throw new ImportRefused(`${texts[0]!.path}: There is no .yarn file with a node to import.`);

  const [project] = ofKind("yarnproject");
  const language = /"baseLanguage"\s*:\s*"([^"]+)"/.exec(project?.text ?? "")?.[1];
  const declarations = new Declarations(outline.parts.flatMap(({ items }) => items));
  const { translations, cells } = readTranslations(ofKind("csv"), language ?? "en");
  const shared = new Shared(outline, declarations, translations);
  const start = [...outline.titles].find((title) => title.toLowerCase() === "start") ?? first;
  const { cast, directives, translatedNames } = shared;
  const story: ImportedStory = {
    title: stemOf(project?.path ?? (scripts.length === 1 ? scripts[0]!.path : "Imported story")),
    language,
    start,
    scenes: [],
    variables: declarations.variables,
    cast,
    directives,
    translatedNames,
  };
  convertScenes(shared, story);
  filterValues(story, { boolean: "cap", decimal: "short" });
  return { ...story, notes: notesOf(story, shared), wording: wordingOf(scripts, cells) };
}
