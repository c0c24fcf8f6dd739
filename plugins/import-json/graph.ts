import { alwaysLeaves, directive, stemOf } from "#importing";
import type { Scene, Step } from "#importing";
import { readBeat } from "./beats.ts";
import { takeCondition } from "./condition.ts";
import type { Data } from "./data.ts";
import type { Stage } from "./stage.ts";

type Entry = [name: string, data: Data];

/** An ending that is picked by its conditions and priority, and not by a jump. */
export function isRankedEnding(data: Data): boolean {
  return data.has("priority") && !data.has("next") && !data.has("options");
}

/** When no condition holds and every ending has one, the last is taken. */
function readEndings(entries: Entry[], stage: Stage): Scene[] {
  const ranked = entries
    .map(([name, data]) => ({
      name,
      data,
      priority: data.number("priority") ?? Infinity,
      when: takeCondition(data),
    }))
    .sort((a, b) => a.priority - b.priority);
  const fallback = ranked.find(({ when }) => !when) ?? ranked.at(-1);
  return ranked.map(({ name, data, when }, index) => {
    const header = [directive("priority", String(index + 1))];
    if (when && name !== fallback?.name) header.unshift(directive("when", { value: when, type: "boolean" }));
    const title = data.text("name ending_name title");
    return { name, title, kind: "ending", chapter: "endings", header, body: readBeat(data, stage) };
  });
}

/** A node that names no next one goes to the ending that applies or, without such endings, is an ending. */
export function readGraph(nodes: Entry[], endings: Entry[], stage: Stage): Scene[] {
  const scenes = nodes.map(([name, data]): Scene => {
    const isMarked = data.take("type", ({ value }) => (value === "ending" ? true : undefined));
    const title = data.text("ending_name title");
    const chapter = stemOf(data.origin.file);
    const body = readBeat(data, stage);
    if (alwaysLeaves(body)) return { name, title, kind: "scene", chapter, body };
    const last: Step[] = endings.length > 0 && !(isMarked && body.length > 0) ? [{ kind: "ending" }] : [];
    return { name, title, kind: last.length > 0 ? "scene" : "ending", chapter, body: [...body, ...last] };
  });
  return [...scenes, ...readEndings(endings, stage)];
}
