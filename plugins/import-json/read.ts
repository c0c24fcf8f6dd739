import { ImportRefused, expressionsOf, stemOf, tidyName, walkExpression, walkSteps } from "#importing";
import type { ImportedStory, Scene, Sources, Step } from "#importing";
import { foldName } from "#schemas";
import type { CastEntry } from "#schemas";
import { inSequence, readChapter } from "./chapters.ts";
import type { Chapter } from "./chapters.ts";
import { Data } from "./data.ts";
import { isRankedEnding, readGraph } from "./graph.ts";
import { Stage } from "./stage.ts";
import { wordingOf } from "./wording.ts";

function readCharacter(id: string, data: Data, stage: Stage): CastEntry {
  const listed = data.take("expressions", (field) => field.items?.map(({ value }) => String(value))) ?? [];
  const drawn = data
    .entries("expressions")
    .map(([face, { value }]) => stage.asset(`cast/${tidyName(id)}`, String(value), tidyName(face)));
  return {
    name: data.text("display_name name"),
    color: data.text("color"),
    expressions: [...listed, ...drawn],
  };
}

/** "milo" and "Milo " are one character. Someone who has only that id is shown as Milo. */
function nameEveryone(scenes: Scene[], cast: Map<string, CastEntry>): void {
  const ids = new Map<string, string>();
  const enrol = (written: string): string => {
    const key = foldName(written.trim().replace(/\.$/, ""));
    const id = ids.get(key) ?? written;
    ids.set(key, id);
    const shown = id
      .trim()
      .replaceAll("_", " ")
      .replaceAll(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
    if (!cast.get(id)?.name) cast.set(id, { ...cast.get(id), name: shown });
    return id;
  };
  const visit = (step: Step): void => {
    if (step.kind === "line") step.speaker &&= enrol(step.speaker);
    for (const part of step.kind === "directive" ? step.parts : [])
      if (typeof part === "object" && "character" in part) part.character = enrol(part.character);
    for (const expression of expressionsOf(step)) {
      walkExpression(expression, (part) => {
        if (part.kind === "variable") part.character &&= enrol(part.character);
      });
    }
  };
  for (const id of cast.keys()) enrol(id);
  for (const { header = [], body } of scenes) walkSteps([...header, ...body], visit);
}

/** Reads chapters that list their scenes, and graphs of nodes that name the next. */
export function readJson({ texts, media }: Sources): ImportedStory {
  const stage = new Stage(media);
  const chapters: Chapter[] = [];
  const nodes: [string, Data][] = [];
  const endings: [string, Data][] = [];
  const cast = new Map<string, CastEntry>();
  const leftOver: Step[] = [];
  const head: { title?: string; author?: string; start?: string } = {};
  for (const root of texts.map((file) => Data.parse(file))) {
    const listed = root.items?.some((item) => item.has("scenes") || item.has("dialogue"))
      ? root.items
      : undefined;
    if (root.items || root.has("scenes") || root.has("dialogue")) {
      for (const chapter of listed ?? [root]) chapters.push(readChapter(chapter, stage));
      continue;
    }
    head.title ??= root.text("title");
    head.author ??= root.text("author");
    head.start ??= root.text("start start_node");
    for (const chapter of root.list("chapters")) chapters.push(readChapter(chapter, stage));
    for (const [id, data] of root.entries("characters")) {
      cast.set(id, readCharacter(id, data, stage));
      leftOver.push(...data.leftOver());
    }
    for (const entry of root.entries("endings ENDINGS")) endings.push(entry);
    for (const entry of [...root.entries("nodes"), ...root.rest()]) {
      const [, data] = entry;
      if (!["text", "type", "next", "options", "choices"].some((key) => data.has(key)))
        leftOver.push(data.unconverted);
      else (isRankedEnding(data) ? endings : nodes).push(entry);
    }
  }
  chapters.sort((a, b) => a.order[0] - b.order[0] || a.order[1] - b.order[1]);
  const scenes = [...inSequence(chapters), ...readGraph(nodes, endings, stage)];
  const [first] = scenes;
  const { path } = texts[0]!;
  if (!first)
    throw new ImportRefused(`${path}: It has no story. A story has "scenes", "dialogue" or "nodes".`);
  first.body = [...leftOver, ...first.body];
  nameEveryone(scenes, cast);

  const start = head.start ?? scenes.find(({ name }) => name === "start")?.name ?? first.name;
  const title = head.title ?? chapters[0]?.title ?? stemOf(path);
  return { title, author: head.author, start, scenes, cast, assets: stage.assets, wording: wordingOf(texts) };
}
