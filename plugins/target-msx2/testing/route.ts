import { Game, isOver } from "#game";
import type { Input, Moment } from "#game";
import { outcomeAt } from "#schemas";
import type { Timing } from "#schemas";
import { Story, roll, seedState } from "#vm";
import { screenOf, titleScreen } from "../screen/screen.ts";
import type { Screen, View } from "../screen/screen.ts";
import type { Cartridge } from "./cartridge.ts";
import type { Press } from "./keys.ts";

/** What the cartridge should show, and the key that is pressed then. */
export interface Step extends Press {
  screen: Screen;
  /** Missing on the title screen. */
  moment?: Moment;
}

type Move = Press & { view: View };
type Pick = (count: number) => number;

function throughMenu(
  { items, cursor }: NonNullable<Screen["menu"]>,
  pick: Pick,
): { moves: Move[]; input: Input } {
  const open = [...items.keys()].filter((index) => !items[index]!.locked);
  const index = pick(open.length);
  const direction = pick(2) === 0 ? "down" : "up";
  const moves: Move[] = [];
  for (
    let at = cursor;
    at !== open[index];
    at = (at + (direction === "down" ? 1 : items.length - 1)) % items.length
  )
    moves.push({ view: { cursor: at }, key: direction });
  return {
    moves: [...moves, { view: { cursor: open[index] }, key: "space" }],
    input: { type: "choose", index },
  };
}

function throughBar(timing: Timing, pick: Pick): { moves: Move[]; input: Input } {
  // The marker moves on for a frame or two before a press is seen.
  const steady = Array.from({ length: 80 }, (_, index) => index + 10).filter((place) =>
    [1, 2, 3, 4, 5, 6].every((ahead) => outcomeAt(timing, place + ahead) === outcomeAt(timing, place)),
  );
  const marker = steady[pick(steady.length)]!;
  return {
    moves: [{ view: {}, key: "space", marker }],
    input: { type: "choose", index: outcomeAt(timing, marker) },
  };
}

function movesAt({ prompt }: Moment, screen: Screen, pick: Pick): { moves: Move[]; input: Input } {
  if (screen.bar) return throughBar(screen.bar.timing, pick);
  if (screen.menu) {
    const { moves, input } = throughMenu(screen.menu, pick);
    const { text } = screen.menu.items[moves.at(-1)!.view.cursor!]!;
    return { moves, input: prompt.type === "ask" ? { type: "answer", text } : input };
  }
  if (screen.field) {
    const spelling = [
      ["", "right"],
      ["A", "down"],
      ["B", "right"],
      ["BB", "return"],
    ] as const;
    if (pick(3) === 0) return { moves: [{ view: {}, key: "return" }], input: { type: "answer", text: "" } };
    return {
      moves: spelling.map(([typed, key]) => ({ view: { typed }, key })),
      input: { type: "answer", text: "BB" },
    };
  }
  const moves = Array.from({ length: screen.box?.pages ?? 1 }, (_, page): Move => ({
    view: { page },
    key: "space",
  }));
  return { moves, input: { type: "next" } };
}

/** Plays the story in the VM with random choices, from the title screen to its end or for so many moments. */
export function routeThrough({ program, packed }: Cartridge, choiceSeed: number, moments: number): Step[] {
  const { context } = packed;
  const dice = { random: seedState(choiceSeed) };
  const game = Game.start(new Story(program), { seed: context.settings.seed });
  const steps: Step[] = [{ screen: titleScreen(program, context), key: "space" }];
  for (let count = 0; count < moments; count++) {
    const { moment } = game;
    const { moves, input } = movesAt(moment, screenOf(moment, context), (among) => roll(dice, among));
    steps.push(
      ...moves.map(({ view, ...press }) => ({ ...press, moment, screen: screenOf(moment, context, view) })),
    );
    if (isOver(moment)) return [...steps, steps[0]!];
    game.act(input);
  }
  return steps;
}
