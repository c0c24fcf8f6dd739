import type { Exit, NodeSummary } from "#compiler";

/** A card's measures. They are fixed, so that the map is laid out and drawn without measuring any text. */
export const CARD = { width: 216, head: 34, banner: 56, strip: 26, line: 44, row: 22, foot: 5, note: 46 };
export const HUB_HEIGHT = 50;
/** Where lines enter a card, and where the way on leaves it. */
export const DOOR_Y = CARD.head / 2;
export const GAP = { x: 104, y: 64 };

/** A row of a card, with a handle: an option, or a way out that lies under no option. */
export interface Port {
  kind: "option" | "exit";
  /** In the summary's options or exits. */
  index: number;
  exits: number[];
  y: number;
}

export interface Face {
  summary: NodeSummary;
  /** The exit that the node takes when it has played through. It leaves from the card's head. */
  next?: number;
  ports: Port[];
  hasStrip: boolean;
  /** Without the notes that hang under it. */
  cardHeight: number;
  height: number;
}

function isWayOn({ kind, option, condition }: Exit): boolean {
  return (kind === "jump" || kind === "ending") && option === undefined && condition === undefined;
}

function portsOf({ options, exits }: NodeSummary, next: number): Port[] {
  const byLine = new Map<number, Port>();
  options.forEach(({ at }, index) => byLine.set(at, { kind: "option", index, exits: [], y: 0 }));
  exits.forEach(({ at, option }, index) => {
    if (option !== undefined) byLine.get(option)?.exits.push(index);
    else if (index !== next) byLine.set(at, { kind: "exit", index, exits: [index], y: 0 });
  });
  return [...byLine].sort(([a], [b]) => a - b).map(([, port]) => port);
}

export function faceOf(summary: NodeSummary): Face {
  const next = summary.exits.findLastIndex(isWayOn);
  const ports = portsOf(summary, next);
  const hasStrip = summary.cast.length > 0 || summary.pools.length > 0 || summary.status !== undefined;
  let y = CARD.head + CARD.line;
  if (summary.background) y += CARD.banner;
  else if (hasStrip) y += CARD.strip;
  for (const port of ports) {
    port.y = y + CARD.row / 2;
    y += CARD.row;
  }
  const cardHeight = y + (ports.length > 0 ? CARD.foot : 0);
  const height = cardHeight + summary.notes.length * CARD.note;
  return { summary, next: next < 0 ? undefined : next, ports, hasStrip, cardHeight, height };
}

/** Whether the two have the same size and the same lines, whatever their words. */
export function isSameShape(a: Face, b: Face): boolean {
  const shapeOf = ({ summary, next, ports, height }: Face): string =>
    JSON.stringify([
      height,
      next,
      ports,
      summary.when,
      summary.exits.map(({ kind, target, condition }) => [kind, target, condition]),
    ]);
  return shapeOf(a) === shapeOf(b);
}
