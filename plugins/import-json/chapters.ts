import { alwaysLeaves, checkSceneCount, stemOf } from "#importing";
import type { Scene, Step } from "#importing";
import { jumpOf, notesOf, readBeat } from "./beats.ts";
import type { Data } from "./data.ts";
import type { Stage } from "./stage.ts";

export interface Chapter {
  title?: string;
  order: [act: number, chapter: number];
  scenes: Scene[];
}

function readScene(name: string, data: Data, chapter: string, stage: Stage): Scene {
  const title = data.text("title");
  const body: Step[] = [...notesOf(data), ...stage.directions(data)];
  for (const beat of data.list("dialogue")) body.push(...readBeat(beat, stage));
  // A puzzle's words and rules are not in these files, but what it says to the player is.
  const config = data.take("config", (field) => field);
  const prompt = config?.text("prompt");
  if (prompt) body.push({ kind: "line", text: [prompt] });
  const jump = jumpOf(data);
  return {
    name,
    title,
    kind: "scene",
    chapter,
    body: [...body, ...data.leftOver(), ...(config?.leftOver() ?? []), ...jump],
  };
}

/** A chapter with a list of scenes, one scene, or only its dialogue. */
export function readChapter(data: Data, stage: Stage): Chapter {
  const name = data.text("id") ?? stemOf(data.origin.file);
  if (data.items) {
    const body = data.items.flatMap((beat) => readBeat(beat, stage));
    return { order: [0, 0], scenes: [{ name, kind: "scene", chapter: name, body }] };
  }
  if (!data.has("scenes"))
    return { order: [0, 0], scenes: [readScene(name, data, stemOf(data.origin.file), stage)] };
  const entries = data.entries("scenes");
  checkSceneCount(data.origin, entries.length);
  const scenes = entries.map(([id, scene]) => readScene(id, scene, name, stage));
  const chapter: Chapter = {
    title: data.text("title"),
    order: [data.number("act") ?? 0, data.number("chapter") ?? 0],
    scenes,
  };
  scenes[0]?.body.unshift(
    ...(chapter.title ? [{ kind: "comment" as const, text: chapter.title }] : []),
    ...data.leftOver(),
  );
  return chapter;
}

/** Each scene runs on into the next, and the last of all is the ending. */
export function inSequence(chapters: Chapter[]): Scene[] {
  const scenes = chapters.flatMap((chapter) => chapter.scenes);
  scenes.forEach((scene, index) => {
    const next = scenes[index + 1];
    if (alwaysLeaves(scene.body)) return;
    if (next) scene.body.push({ kind: "jump", scene: next.name });
    else scene.kind = "ending";
  });
  return scenes;
}
