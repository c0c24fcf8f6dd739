import type { UndoManager } from "yjs";
import type { AssetSwap, AssetSwaps } from "./asset-swaps.ts";

type Direction = "undo" | "redo";

const OPPOSITE = { undo: "redo", redo: "undo" } as const;
const TURN = Symbol("turn");

/** One history for text, which Yjs keeps, and for assets, which are outside it. What shares a turn is one step. */
export class UndoHistory {
  /** The assets of the latest undo or redo, once they have changed. */
  assetsFollowed: Promise<string[]> = Promise.resolve([]);
  private readonly texts: UndoManager;
  private readonly assets: AssetSwaps;
  private readonly swaps: Record<Direction, (AssetSwap & { turn: number })[]> = { undo: [], redo: [] };
  private turn = 0;
  private step: symbol | undefined;

  constructor(texts: UndoManager, assets: AssetSwaps) {
    this.texts = texts;
    this.assets = assets;
    texts.on("stack-item-added", ({ stackItem, origin }) => {
      // Yjs starts an item by itself after a pause in the typing.
      if (origin !== texts && this.step === undefined) this.turn++;
      stackItem.meta.set(TURN, this.turn);
      if (origin !== texts) this.swaps.redo = [];
    });
  }

  /** What follows is a new step, unless it names the one that is under way. */
  begin(step?: symbol): void {
    this.texts.stopCapturing();
    if (step === undefined || step !== this.step) this.turn++;
    this.step = step;
  }

  async changeAsset(file: string, content: Blob | undefined, step?: symbol): Promise<void> {
    this.begin(step);
    const swap = { file, before: {}, after: {}, turn: this.turn };
    this.swaps.undo.push(swap);
    this.swaps.redo = [];
    this.texts.clear(false, true);
    try {
      await this.assets.make(swap, content);
    } catch (error) {
      this.swaps.undo = this.swaps.undo.filter((other) => other !== swap);
      throw error;
    }
  }

  can(direction: Direction): boolean {
    return this.textTurn(direction) !== undefined || this.swaps[direction].length > 0;
  }

  travel(direction: Direction): void {
    const latest = Math.max(this.textTurn(direction) ?? 0, this.swaps[direction].at(-1)?.turn ?? 0);
    this.begin();
    const hasChangedText = this.travelText(direction, latest);
    const swaps = this.swaps[direction].filter(({ turn }) => turn === latest).reverse();
    if (!hasChangedText && swaps.length === 0 && this.can(direction)) return this.travel(direction);
    this.moveTo(OPPOSITE[direction], swaps);
    this.assetsFollowed = this.repeat(swaps, direction);
    // A caller need not ask how it went.
    this.assetsFollowed.catch(() => undefined);
  }

  /** Yjs runs on past an item that changes nothing, so the earlier turns are kept out of its reach. */
  private travelText(direction: Direction, turn: number): boolean {
    const stack = this.texts[`${direction}Stack`];
    const earlier = stack.splice(0, stack.findLastIndex(({ meta }) => meta.get(TURN) !== turn) + 1);
    let hasChanged = false;
    try {
      while (this.textTurn(direction) === turn) if (this.texts[direction]()) hasChanged = true;
    } finally {
      stack.unshift(...earlier);
    }
    return hasChanged;
  }

  private textTurn(direction: Direction): number | undefined {
    return this.texts[`${direction}Stack`].at(-1)?.meta.get(TURN);
  }

  private moveTo(stack: Direction, swaps: readonly AssetSwap[]): void {
    const moved = new Set(swaps);
    for (const direction of ["undo", "redo"] as const)
      this.swaps[direction] = this.swaps[direction].filter((swap) => !moved.has(swap));
    for (const swap of swaps) this.swaps[stack].push(Object.assign(swap, { turn: this.turn }));
  }

  private async repeat(swaps: readonly AssetSwap[], direction: Direction): Promise<string[]> {
    const [kept] = await this.assets.repeat(swaps, direction).catch((error: unknown) => {
      // The step may hold a file's only copy, so it can be tried again.
      this.begin();
      this.moveTo(direction, swaps.toReversed());
      throw error;
    });
    if (kept) throw new Error(`${kept} has been changed elsewhere since, so it stays as it is.`);
    return swaps.map(({ file }) => file);
  }
}
