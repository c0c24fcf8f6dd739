import { ROWS } from "../limits.ts";
import { differenceOf } from "./cartridge.ts";
import type { Cartridge } from "./cartridge.ts";
import type { Machine } from "./machine.ts";
import type { Step } from "./route.ts";

async function mismatchAt(
  machine: Machine,
  cartridge: Cartridge,
  { screen, moment }: Step,
): Promise<string | undefined> {
  const { rows, items } = machine.transcript();
  const actual = JSON.stringify({ rows: screen.box && rows, items });
  const expected = JSON.stringify({
    rows: screen.box && Array.from({ length: ROWS }, (_, row) => screen.box!.rows[row] ?? ""),
    items: screen.menu?.items.map(({ text }) => text) ?? [],
  });
  if (actual !== expected) return `The ROM says ${actual}, and the VM ${expected}.`;
  if (moment && moment.prompt.type !== "error" && machine.dice !== moment.run.machine.memory.random)
    return "The dice differ.";
  return differenceOf(machine.capture(), await cartridge.preview(screen));
}

/** Takes a machine along a route. Gives the first step at which its words, dice or pixels are not the VM's. */
export async function firstMismatch(
  machine: Machine,
  cartridge: Cartridge,
  route: readonly Step[],
): Promise<string | undefined> {
  for (const [index, step] of route.entries()) {
    const mismatch = await mismatchAt(machine, cartridge, step);
    if (mismatch) return `Step ${index}, at ${JSON.stringify(step.moment?.prompt.place)}: ${mismatch}`;
    machine.press(step);
  }
  return undefined;
}
