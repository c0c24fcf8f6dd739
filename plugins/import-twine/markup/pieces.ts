import type { Origin, Step } from "#importing";
import { op, value } from "./code.ts";
import type { Code } from "./code.ts";

export interface Case {
  when?: Code;
  body: Piece[];
  origin: Origin;
}

/** Anything that the player clicks. One that leads to a passage has a "goto" in its body. */
export interface Link {
  kind: "link";
  text: Piece[];
  body: Piece[];
  /** A timer is "automatic": it is an option only beside other links. */
  mode: "once" | "repeat" | "automatic";
  /** Words or a hook elsewhere in the passage are what is clicked. */
  anchor?: { words: string } | { hook: string };
  origin: Origin;
}

/** What both story formats are read into. */
export type Piece =
  | { kind: "text"; text: string }
  | { kind: "break" }
  | { kind: "style"; mark: "i" | "b"; on: boolean }
  | { kind: "print"; value: Code; origin: Origin }
  | { kind: "set"; target: Code; value: Code; origin: Origin }
  | { kind: "if"; cases: Case[] }
  | Link
  | { kind: "goto"; target: Code; origin: Origin }
  | { kind: "include"; target: Code; origin: Origin }
  | { kind: "hook"; name: string; hidden: boolean; body: Piece[] }
  | { kind: "show"; name: string }
  | { kind: "media"; use: "background" | "music" | "sound"; path: string; origin: Origin }
  | { kind: "restart" }
  | { kind: "step"; step: Step };

export const BREAK: Piece = { kind: "break" };

export function words(text: string): Piece {
  return { kind: "text", text };
}

export function comment(text: string): Piece[] {
  return text.trim() ? [{ kind: "step", step: { kind: "comment", text } }] : [];
}

export function unconverted(origin: Origin): Piece {
  return { kind: "step", step: { kind: "unconverted", origin } };
}

export function styled(mark: "i" | "b", body: Piece[]): Piece[] {
  return [{ kind: "style", mark, on: true }, ...body, { kind: "style", mark, on: false }];
}

export function when(condition: Code, body: Piece[], origin: Origin): Piece {
  return { kind: "if", cases: [{ when: condition, body, origin }] };
}

export function linkTo(text: Piece[], target: Code, origin: Origin, before: Piece[] = []): Piece {
  return { kind: "link", text, body: [...before, { kind: "goto", target, origin }], mode: "once", origin };
}

/** An option that sets a variable, ticked while the variable has that value. */
export function toggle(text: Piece[], target: Code, on: Code, off: Code | undefined, origin: Origin): Link {
  const isOn = op("==", target, on);
  const tick: Piece = { kind: "print", value: op("if", isOn, value("☑"), value("☐")), origin };
  const set: Piece = { kind: "set", target, value: off ? op("if", isOn, off, on) : on, origin };
  return { kind: "link", text: [tick, words(" "), ...text], body: [set], mode: "repeat", origin };
}

/** A list to pick from. Its variable starts as the first entry. */
export function picker(target: Code, entries: [label: Code, value: Code][], origin: Origin): Piece[] {
  if (!entries[0]) return [unconverted(origin)];
  const options = entries.map(([label, on]) =>
    toggle([{ kind: "print", value: label, origin }], target, on, undefined, origin),
  );
  const start: Piece = { kind: "set", target, value: entries[0][1], origin };
  return [
    start,
    { kind: "print", value: target, origin },
    ...options.map((link) => ({ ...link, anchor: { words: "" } })),
  ];
}

/** Content after a delay. If it leaves the passage, the player may still take a link before it. */
export function timed(body: Piece[], origin: Origin): Piece[] {
  const leaves = somePiece(body, ({ kind }) => kind === "goto", false);
  return leaves ? [{ kind: "link", text: [words("Wait")], body, mode: "automatic", origin }] : body;
}

export function somePiece(
  pieces: readonly Piece[],
  test: (piece: Piece) => boolean,
  inLinks = true,
): boolean {
  return pieces.some((piece) => {
    if (test(piece)) return true;
    if (piece.kind === "if") return piece.cases.some(({ body }) => somePiece(body, test, inLinks));
    if (piece.kind === "link") return inLinks && (somePiece(piece.text, test) || somePiece(piece.body, test));
    return piece.kind === "hook" && somePiece(piece.body, test, inLinks);
  });
}

export function walkPieces(pieces: readonly Piece[], visit: (piece: Piece) => void): void {
  somePiece(pieces, (piece) => {
    visit(piece);
    return false;
  });
}

/** A copy of a piece whose inner lists have gone through `change`. */
export function withBodies(piece: Piece, change: (body: Piece[]) => Piece[]): Piece {
  if (piece.kind === "if")
    return { ...piece, cases: piece.cases.map((one) => ({ ...one, body: change(one.body) })) };
  if (piece.kind === "link") return { ...piece, text: change(piece.text), body: change(piece.body) };
  return piece.kind === "hook" ? { ...piece, body: change(piece.body) } : piece;
}

export function codesOf(piece: Piece): Code[] {
  if (piece.kind === "if") return piece.cases.flatMap((one) => one.when ?? []);
  return [...("target" in piece ? [piece.target] : []), ...("value" in piece ? [piece.value] : [])];
}

export function plainWords(pieces: readonly Piece[]): string {
  let text = "";
  walkPieces(pieces, (piece) => {
    if (piece.kind === "text") text += piece.text;
    if (piece.kind === "break") text += " ";
  });
  return text;
}

/** What runs without being shown. Its words stay, as comments. */
export function silenced(pieces: readonly Piece[]): Piece[] {
  return pieces.flatMap((piece): Piece[] => {
    if (piece.kind === "text") return comment(piece.text);
    if (piece.kind === "print") return comment(piece.origin.source);
    if (piece.kind !== "link") return [withBodies(piece, silenced)];
    return [...silenced(piece.text), when(value(false), silenced(piece.body), piece.origin)];
  });
}

/** A key may hold several names, parted by spaces. */
export function macroTable<Entry>(entries: Record<string, Entry>): Map<string, Entry> {
  return new Map(
    Object.entries(entries).flatMap(([names, entry]) => names.split(" ").map((name) => [name, entry])),
  );
}

export function isSpoken(piece: Piece | undefined): boolean {
  return piece?.kind === "print" || (piece?.kind === "text" && piece.text.trim() !== "");
}
