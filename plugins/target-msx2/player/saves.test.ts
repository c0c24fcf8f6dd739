import { expect, test } from "vitest";
import { cartridgeOf, projectOf } from "../testing/cartridge.ts";
import { firstMismatch } from "../testing/follow.ts";
import { HARBOUR, harbourCartridge } from "../testing/harbour.ts";
import { Machine } from "../testing/machine.ts";
import { randomStory } from "../testing/random-story.ts";
import { routeThrough } from "../testing/route.ts";

/** Presses keys, and gives the menu that is up after them. */
function press(machine, keys) {
  for (const key of keys.split(" ")) machine.press({ key });
  return machine.transcript().items;
}

async function savedHarbour() {
  const cartridge = await harbourCartridge();
  const machine = new Machine(cartridge);
  expect(press(machine, "space space escape down space down space")).toEqual(["Saved"]);
  return { cartridge, sram: machine.board.sram };
}

test.each([1, 2, 3])("story %i goes on from a save as if it had never stopped", async (seed) => {
  const cartridge = await cartridgeOf(projectOf(randomStory(seed)));
  const route = routeThrough(cartridge, seed, 40);
  const isFresh = (step, index) =>
    step.moment !== route[index - 1].moment && step.moment.prompt.type !== "wait";
  const at = route.findIndex((step, index) => index > 12 * seed && isFresh(step, index));
  const first = new Machine(cartridge);
  for (const step of route.slice(0, at)) first.press(step);
  press(first, "escape down space space");

  const second = new Machine(cartridge, { sram: first.board.sram });
  press(second, "down space space");
  expect(await firstMismatch(second, cartridge, route.slice(at))).toBeUndefined();
});

test("deleting takes a second step, which starts on keeping the save", async () => {
  const { cartridge, sram } = await savedHarbour();
  const machine = new Machine(cartridge, { sram });
  expect(press(machine, "up space")).toEqual(["1 Empty", "2 3 coins", "3 Empty", "Back"]);
  expect(press(machine, "space")).toEqual(["Keep it", "Delete it for good"]);
  expect(press(machine, "space up space")[1]).toBe("2 3 coins");
  expect(press(machine, "space down space up space")[1]).toBe("2 Empty");
});

test("a power cut in the middle of saving leaves the old save", async () => {
  const { cartridge, sram } = await savedHarbour();
  const machine = new Machine(cartridge, { sram });
  expect(press(machine, "space escape down space down space")).toEqual(["Keep it", "Replace it"]);
  const { board } = machine;
  const write = board.writeMemory.bind(board);
  let written = 0;
  board.writeMemory = (address, value) => {
    if (address >> 13 === 5 && ++written > 100) throw new Error("Power cut");
    write(address, value);
  };
  expect(() => press(machine, "down space")).toThrow("Power cut");

  const after = new Machine(cartridge, { sram });
  press(after, "down space space");
  expect(after.transcript().rows[0]).toBe("You have 3 coins, and I");
});

test("a damaged save, or one from another export, is kept and never loaded", async () => {
  const { cartridge, sram } = await savedHarbour();
  const edited = await harbourCartridge({
    "scenes/main.story": HARBOUR["scenes/main.story"].replace("Tea", "Chai"),
  });
  const before = sram.slice();
  expect(press(new Machine(edited, { sram }), "down space up up space")[1]).toBe("2 Another version's save");
  expect(sram).toEqual(before);

  sram[3 * 2048 + 40] ^= 1;
  expect(press(new Machine(cartridge, { sram }), "down space")[1]).toBe("2 Another version's save");
});

test("a cartridge without SRAM says so, and plays on", async () => {
  const machine = new Machine(await harbourCartridge(), { sram: null });
  expect(press(machine, "space escape down space")).toEqual(["No save memory", "Back"]);
  press(machine, "escape escape space");
  expect(machine.transcript().rows[0]).toBe("You have 3 coins, and I");
});
