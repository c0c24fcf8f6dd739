import type { Puzzle } from "#schemas";
import { cartridgeOf, projectOf } from "./cartridge.ts";
import type { Cartridge, Files } from "./cartridge.ts";

function svg(width: number, height: number, shapes: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`;
}

/** Many small shapes, so that it packs badly and runs over the end of a bank. */
function harbour(sky: string): string {
  const lights = Array.from({ length: 2500 }, (_, index) => {
    const fill = ["#fc6", "#a52", "#246", "#68a"][index % 4]!;
    return `<circle cx="${(index * index * 7) % 641}" cy="${150 + ((index * 37) % 211)}" r="${2 + (index % 5)}" fill="${fill}"/>`;
  });
  return svg(
    640,
    360,
    `<rect width="640" height="360" fill="${sky}"/><circle cx="420" cy="70" r="40" fill="#fea"/>${lights.join("")}`,
  );
}

function face(mouth: string): string {
  const eyes = '<circle cx="36" cy="44" r="4"/><circle cx="60" cy="44" r="4"/>';
  const head = '<circle cx="48" cy="42" r="38" fill="#632"/><circle cx="48" cy="52" r="30" fill="#fb9"/>';
  return svg(96, 96, `${head}${eyes}<path d="${mouth}" fill="none" stroke="#a22" stroke-width="4"/>`);
}

const SCRIPT = `== scene quay
@background quay
@music waltz
The last ferry to Yūgure is loading — “all aboard”…
ota (glad): You have {{coins}} coins, and I have a timetable.
@ask you.name What do they call you?
ota: Welcome, {{you.name|upper}}.
-> stall

== scene stall
@set coins += random(1, 3)
ota (calm): What will it be?
* Tea @once
  @sound bell
  @puzzle brew
  ota: That makes {{coins}}.
* Coffee
  @puzzle toast
* The captain's table @if coins > 90 @locked
* Cocoa
* Soda
  @background deck
  @wait 600
* Milk
* Water
* Nothing
  stranger: Suit yourself.
-> stall @if visits(stall) < 6
-> home

== ending home
@title Home with {{coins}} coins
@background deck
The lights fall behind.
`;

export const HARBOUR: Files = {
  "project.yaml": `format: 1
title: The Harbour
start: quay
variables:
  coins: { start: 3, min: 0, max: 99 }
player: { title_background: deck }
targets:
  msx2: { seed: 5, save_label: "{{coins}} coins" }
`,
  "cast.yaml":
    "ota: { name: Ōta, expressions: [calm, glad] }\nstranger: { name: Stranger, expressions: [wary] }\nyou: { name: Ash, player: true }\n",
  "scenes/main.story": SCRIPT,
  "assets/backgrounds/quay.svg": harbour("#79d"),
  "assets/backgrounds/deck.svg": harbour("#425"),
  "assets/cast/ota/calm.svg": face("M36 66h24"),
  "assets/cast/ota/glad.svg": face("M34 62q14 16 28 0"),
  "assets/music/waltz.psg": "tempo 120\nA: v12 s10 o4 a4 r4 > a1^1^1\nB: v8 o3 [a8 r8]14\nC: v5 n7 x4",
  "assets/sounds/bell.psg": "v15 o6 a2",
};

function outcomes(...amounts: number[]): Puzzle["outcomes"] {
  return amounts.map((value) => ({ label: `Worth ${value}`, sets: [{ variable: "coins", value }] }));
}

const zones = [
  { outcome: 0, from: 45, to: 60 },
  { outcome: 1, from: 25, to: 80 },
];

const PUZZLES: Puzzle[] = [
  {
    id: "brew",
    type: "timing",
    title: "Stop the kettle.",
    outcomes: outcomes(50, 20, 1),
    config: { sweepMs: 1000, zones, miss: 2 },
  },
  { id: "toast", type: "other", title: "Raise a toast.", outcomes: outcomes(7, 500), config: {} },
];

/** A small game with every kind of screen. Its puzzles go straight into the program, so it needs no other plugin. */
export function harbourCartridge(changes: Files = {}): Promise<Cartridge> {
  const project = projectOf({ ...HARBOUR, "puzzles/brew.yaml": "", "puzzles/toast.yaml": "", ...changes });
  const diagnostics = project.diagnostics.filter(({ file }) => !file.startsWith("puzzles/"));
  return cartridgeOf({ ...project, diagnostics, program: { ...project.program, puzzles: PUZZLES } });
}
