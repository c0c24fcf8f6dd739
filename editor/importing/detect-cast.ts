import { foldName } from "#schemas";
import type { Scene, Step, Text } from "./model.ts";
import { walkSteps, wordsOf } from "./walk.ts";

type Line = Step & { kind: "line" };

/** French has a space before the colon, and often one that does not break. */
const SPEAKER = /^(\p{L}[\p{L}\p{M}\p{N}_.'’-]*(?:\s\p{Lu}[\p{L}\p{M}.'’-]*){0,2})\s?(?::(?:\s+|$)|：\s*)/u;
/** Words that label a line and are nobody's name. */
const LABELS = new Set(
  `note warning hint tip ps p.s. chapter day time date location inventory items health score status objective
  goal ending credits subject from to re error example options choose`.split(/\s+/),
);
const FEWEST_LINES = 2;

function isMark(part: Text[number] | undefined, mark: string): boolean {
  return typeof part === "object" && part.kind === "mark" && part.mark === mark;
}

/** Also finds a name in bold, with its colon inside the marks or after them. */
function split(text: Text): { name: string; rest: Text } | undefined {
  const isBold = isMark(text[0], "b") && typeof text[1] === "string" && isMark(text[2], "/b");
  const parts = isBold ? text.slice(3) : text;
  const lead = typeof parts[0] === "string" ? parts[0] : "";
  const head = (isBold ? wordsOf(text.slice(0, 3)) : "") + lead;
  const match = SPEAKER.exec(head);
  if (!match || LABELS.has(match[1]!.toLowerCase()) || match[0].length < head.length - lead.length)
    return undefined;
  const rest = [head.slice(match[0].length), ...parts.slice(lead ? 1 : 0)];
  // "Gold: 12" is a figure with a label.
  return /\p{L}|\.\.\.|…/u.test(wordsOf(rest)) ? { name: match[1]!, rest } : undefined;
}

/** For formats without speakers: makes dialogue of "Name: words" when that name starts several lines. */
export function detectCast(scenes: readonly Scene[]): void {
  const bySpeaker = new Map<string, { name: string; lines: [Line, Text][] }>();
  const visit = (step: Step): void => {
    if (step.kind !== "line" || step.speaker) return;
    const found = split(step.text);
    if (!found) return;
    const key = foldName(found.name);
    if (!bySpeaker.has(key)) bySpeaker.set(key, { name: found.name, lines: [] });
    bySpeaker.get(key)!.lines.push([step, found.rest]);
  };
  for (const { body } of scenes) walkSteps(body, visit);
  for (const { name, lines } of bySpeaker.values()) {
    if (lines.length < FEWEST_LINES) continue;
    for (const [line, text] of lines) Object.assign(line, { speaker: name, text });
  }
}
