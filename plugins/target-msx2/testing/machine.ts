import { Z80 } from "z80-emulator";
import { STATE } from "../code/format.ts";
import { COLUMNS, ROWS } from "../limits.ts";
import { HEIGHT } from "../screen/layout.ts";
import { Board } from "./board.ts";
import type { BoardOptions } from "./board.ts";
import type { Cartridge } from "./cartridge.ts";
import { WAITING_LOOPS } from "./keys.ts";
import type { Capture, Press } from "./keys.ts";

const CLOCK = 3_579_545;
const MOST_STEPS = 20_000_000;

/** Runs a cartridge on z80-emulator, from one wait for a key to the next. */
export class Machine {
  readonly board: Board;
  frames = 0;
  readonly #cpu: Z80;
  readonly #cartridge: Cartridge;
  readonly #frameLength: number;
  readonly #loops: Set<number>;

  constructor(cartridge: Cartridge, options: BoardOptions = {}) {
    this.#cartridge = cartridge;
    this.board = new Board(cartridge.rom, options);
    this.#frameLength = CLOCK / (options.hertz ?? 60);
    this.#loops = new Set(WAITING_LOOPS.map((name) => cartridge.symbols[name]!));
    this.#cpu = new Z80(this.board);
    this.#cpu.regs.im = 1;
    this.#cpu.regs.pc = cartridge.rom[2]! | (cartridge.rom[3]! << 8);
    this.#settle();
  }

  press({ key, marker = 0 }: Press): void {
    const { regs } = this.#cpu;
    const { symbols } = this.#cartridge;
    this.pass(1);
    if (marker > 0) this.#runUntil(() => this.board.memory[symbols.marker!]! >= marker);
    this.board.held = key;
    this.#runUntil(() => regs.pc === symbols.press_taken && regs.a !== 0);
    this.board.held = undefined;
    this.#settle();
  }

  type(text: string): void {
    this.board.typed.push(...new TextEncoder().encode(text));
    this.#runUntil(() => this.board.typed.length === 0);
    this.#settle();
  }

  /** Lets whole frames go by, each with its interrupt. */
  pass(frames: number): void {
    const until = this.frames + frames;
    this.#runUntil(() => this.frames >= until && Boolean(this.#cpu.regs.halted));
  }

  capture(): Capture {
    const { vram, palette } = this.board.vdp;
    return { vram: vram.slice(0, 128 * HEIGHT), palette: [...palette] };
  }

  /** The words in the box and in the menu, read from RAM. */
  transcript(): { rows: string[]; items: string[] } {
    const { symbols } = this.#cartridge;
    const listed = this.#cpu.regs.pc === symbols.menu_shown ? this.board.memory[symbols.list_count!]! : 0;
    return {
      rows: Array.from({ length: ROWS }, (_, row) => this.#textAt(STATE.rows + row * (COLUMNS + 1))),
      items: Array.from({ length: listed }, (_, index) =>
        this.#textAt(symbols.list! + index * symbols.entry_size! + 4),
      ),
    };
  }

  get dice(): number {
    return new DataView(this.board.memory.buffer).getInt32(STATE.random, true);
  }

  #textAt(address: number): string {
    const { memory } = this.board;
    return Array.from(memory.subarray(address, memory.indexOf(0, address)), (code) =>
      this.#cartridge.glyphOf(code),
    ).join("");
  }

  #settle(): void {
    this.#runUntil(() => this.#loops.has(this.#cpu.regs.pc));
  }

  #runUntil(isDone: () => boolean): void {
    const { board } = this;
    const { regs } = this.#cpu;
    for (let steps = 0; !isDone(); steps++) {
      if (steps > MOST_STEPS) throw new Error(`The player is stuck at ${regs.pc.toString(16)}.`);
      const due = (this.frames + 1) * this.#frameLength;
      if (regs.halted) board.tStateCount = Math.max(board.tStateCount, due);
      // A real Z80 takes no interrupt straight after "ei".
      if (board.tStateCount >= due && regs.iff1 && board.readMemory(regs.pc - 1) !== 0xfb) {
        this.frames++;
        this.#cpu.maskableInterrupt();
      } else this.#cpu.step();
    }
  }
}
