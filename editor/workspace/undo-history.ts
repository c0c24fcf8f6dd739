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
    while (this.textTurn(direction) === latest) this.texts[direction]();
    const swaps = this.swaps[direction].filter(({ turn }) => turn === latest).reverse();
    this.moveTo(OPPOSITE[direction], swaps);
    this.assetsFollowed = this.repeat(swaps, direction);
    // A caller need not ask how it went.
    this.assetsFollowed.catch(() => undefined);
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
    const outcomes = await Promise.allSettled(swaps.map((swap) => this.assets.repeat(swap, direction)));
    const failure = outcomes.find((outcome) => outcome.status === "rejected");
    if (failure) {
      // The step may hold a file's only copy, so it can be tried again.
      this.begin();
      this.moveTo(direction, swaps.toReversed());
      throw failure.reason;
    }
    const kept = swaps.find((_, index) => outcomes[index]?.status === "fulfilled" && !outcomes[index].value);
    if (kept) throw new Error(`${kept.file} has been changed elsewhere since, so it stays as it is.`);
    return swaps.map(({ file }) => file);
  }
}
