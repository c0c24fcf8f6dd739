import type { Origin } from "#importing";
import { isStyleOrMedia } from "./files/story.ts";
import type { Passage, TwineStory } from "./files/story.ts";
import { HarloweReader } from "./harlowe/reader.ts";
import { comment, silenced, unconverted } from "./markup/pieces.ts";
import type { Piece } from "./markup/pieces.ts";
import { SugarCubeReader, widgetScene } from "./sugarcube/reader.ts";
import type { Library } from "./sugarcube/reader.ts";
import { readEffects } from "./sugarcube/script.ts";

/** When a passage plays by itself. An "aside" never does. */
export type Role = "startup" | "header" | "footer" | "aside";

export interface Parsed extends Passage {
  pieces: Piece[];
  role?: Role;
}

export interface ParsedStory {
  start: string;
  /** By name. Start-up passages, headers and footers come in the order in which they play. */
  passages: Map<string, Parsed>;
  notes: string[];
}

const SUGARCUBE_ROLES = new Map<string, Role>([
  ["StoryInit", "startup"],
  ["PassageReady", "header"],
  ["PassageHeader", "header"],
  ["PassageFooter", "footer"],
  ["PassageDone", "footer"],
]);
const SUGARCUBE_TAGS = new Map<string, Role>([
  ["init", "startup"],
  ["widget", "aside"],
]);
const SILENT = new Set(["StoryInit", "PassageReady", "PassageDone"]);
const SIDEBAR = /^Story(Author|Banner|Caption|DisplayTitle|Interface|Menu|Settings|Share|Subtitle|Includes)$/;
const NOT_PROSE = /^(annotation|Twine\.private|debug-(header|footer|startup))$/;
const HARLOWE_ROLES = ["startup", "header", "footer"] as const;

/** A longer script is a library, and not the writer's own. */
export function isLibrary({ tags, text }: Passage): boolean {
  return tags.includes("script") && text.length > 20_000;
}

export function originOf({ file, line }: Passage, construct: string, source: string): Origin {
  return { file, line, construct, source };
}

function isSugarCube({ format, passages }: TwineStory): boolean {
  if (format && /harlowe|sugarca|sugarcu/i.test(format)) return /sugar/i.test(format);
  const countOf = (pattern: RegExp): number => passages.filter(({ text }) => pattern.test(text)).length;
  return countOf(/<<[a-z=]|\[\[[^\]]*\]\[\$/i) > countOf(/\((?:set|if|link[\w-]*|go-?to|display|print):/i);
}

/** A later passage of the same name gets a number, so that its words are kept. */
function withOwnNames(passages: Passage[], notes: string[]): Passage[] {
  const seen = new Map<string, number>();
  return passages.map((passage) => {
    const count = (seen.get(passage.name) ?? 0) + 1;
    seen.set(passage.name, count);
    if (count === 1) return passage;
    notes.push(
      `${passage.file}:${passage.line}: Another passage is also called "${passage.name}". Links lead to the first.`,
    );
    return { ...passage, name: `${passage.name} (${count})` };
  });
}

/** Of a story's JavaScript, only plain assignments such as `setup.gold = 5` can be converted. */
function readScript(passage: Passage): Parsed {
  const { text, name } = passage;
  const source = isLibrary(passage) ? `${name}, which is too long to repeat here.` : text;
  const pieces = readEffects(text, originOf(passage, "JavaScript", source), false);
  return {
    ...passage,
    pieces: pieces.filter(({ kind }) => kind === "set" || kind === "step"),
    role: "startup",
  };
}

function readSugarCube(passages: Passage[]): Parsed[] {
  const library: Library = { widgets: new Map(), tracks: new Map() };
  const read = (passage: Passage): Piece[] => new SugarCubeReader(passage, library).read();
  const isWidgets = ({ tags }: Passage): boolean => tags.includes("widget");
  // A first reading finds the widgets and sounds that any passage may use.
  for (const passage of passages) if (isWidgets(passage) || passage.name === "StoryInit") read(passage);

  const order = [...SUGARCUBE_ROLES.keys()];
  const sorted = passages.toSorted((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
  const parsed = sorted.map((passage): Parsed => {
    const tagged = passage.tags.map((tag) => SUGARCUBE_TAGS.get(tag)).find(Boolean);
    const role = tagged ?? SUGARCUBE_ROLES.get(passage.name);
    const isSilent = tagged || SILENT.has(passage.name);
    return { ...passage, role, pieces: isSilent ? silenced(read(passage)) : read(passage) };
  });
  const widgets = [...library.widgets].map(([name, { pieces, passage }]): Parsed => {
    return { ...passage, name: widgetScene(name), position: undefined, pieces, role: "aside" };
  });
  return [
    ...parsed.filter((passage) => !isWidgets(passage) || passage.pieces.some(({ kind }) => kind !== "break")),
    ...widgets,
  ];
}

function readHarlowe(passages: Passage[]): Parsed[] {
  const parsed = passages.map((passage): Parsed => {
    const role = HARLOWE_ROLES.find((known) => passage.tags.includes(known));
    return { ...passage, role, pieces: new HarloweReader(passage).read() };
  });
  const special = parsed.filter(({ role }) => role).sort((a, b) => a.name.localeCompare(b.name, "en"));
  return [...special, ...parsed.filter(({ role }) => !role)];
}

function findStart({ start }: TwineStory, passages: Parsed[], notes: string[]): string {
  const ordinary = passages.filter(({ role }) => !role);
  const named = (wanted?: string): Parsed | undefined =>
    ordinary.find(({ name }) => name === wanted) ??
    ordinary.find(({ name }) => name.toLowerCase() === wanted?.toLowerCase());
  const found = named(start ?? "Start");
  const first = (found ?? named("Start") ?? ordinary[0])?.name ?? "Start";
  if (!found)
    notes.push(
      `${start ? `No passage is called "${start}"` : "The story names no first passage"}, so play begins at "${first}".`,
    );
  return first;
}

export function parseStory(story: TwineStory): ParsedStory {
  const notes = [...story.notes];
  if (story.format && !/harlowe|sugarcu/i.test(story.format))
    notes.push(
      `The story format ${story.format} is not supported. Its links were converted, and its code stays as text.`,
    );
  const scripts: Parsed[] = [];
  const asides: Parsed[] = [];
  const prose: Passage[] = [];
  for (const passage of withOwnNames(story.passages, notes)) {
    const { tags, text, name } = passage;
    if (tags.includes("script")) scripts.push(...(text.trim() ? [readScript(passage)] : []));
    else if (isStyleOrMedia(passage))
      notes.push(...(text.trim() ? [`"${name}" holds styles or media, and was left out.`] : []));
    else if (tags.some((tag) => NOT_PROSE.test(tag)))
      asides.push({ ...passage, role: "aside", pieces: comment(text) });
    else prose.push(passage);
  }
  const read = (isSugarCube(story) ? readSugarCube(prose) : readHarlowe(prose)).map((passage): Parsed => {
    if (!SIDEBAR.test(passage.name)) return passage;
    const origin = originOf(
      passage,
      passage.name,
      `${passage.name} belongs to the sidebar. No scene shows it.`,
    );
    return { ...passage, role: "aside", pieces: [unconverted(origin), ...passage.pieces] };
  });
  const passages = [...scripts, ...read, ...asides];
  return {
    start: findStart(story, passages, notes),
    passages: new Map(passages.map((one) => [one.name, one])),
    notes,
  };
}
