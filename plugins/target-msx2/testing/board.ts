import type { Hal } from "z80-emulator";
import { BANK_SIZE } from "../limits.ts";
import { KEYS } from "./keys.ts";
import type { Key } from "./keys.ts";
import { Vdp } from "./vdp.ts";

export interface BoardOptions {
  hertz?: 50 | 60;
  /** `null` is a cartridge without SRAM. */
  sram?: Uint8Array | null;
  joystick?: boolean;
}

const RET = 0xc9;
const TYPED_PORT = 0xf0;

/** The few BIOS routines that the player calls. Any other returns at once. */
function stubBios(hertz: number): Uint8Array {
  const bios = new Uint8Array(0x4000).fill(RET);
  const pushAll = [0xf5, 0xc5, 0xd5, 0xe5, 0xdd, 0xe5, 0xfd, 0xe5];
  const popAll = [0xfd, 0xe1, 0xdd, 0xe1, 0xe1, 0xd1, 0xc1, 0xf1];
  bios[0x2b] = hertz === 50 ? 0x80 : 0;
  bios.set([...pushAll, 0xcd, 0x9f, 0xfd, ...popAll, 0xfb], 0x38);
  bios.set([0xc3, 0x00, 0x02], 0x9c);
  bios.set([0xdb, TYPED_PORT, 0xb7], 0x200);
  bios.set([0xdb, TYPED_PORT + 1], 0x9f);
  return bios;
}

/** An MSX2 around the CPU: an ASCII8 cartridge with SRAM, RAM, the VDP, the PSG and the keys. */
export class Board implements Hal {
  tStateCount = 0;
  readonly memory = new Uint8Array(0x10000).fill(RET);
  readonly vdp = new Vdp();
  readonly psg = new Uint8Array(16);
  readonly sram: Uint8Array | null;
  /** The BIOS's buffer of typed characters. */
  readonly typed: number[] = [];
  held: Key | undefined;
  readonly #rom: Uint8Array;
  readonly #banks = [0, 0, 0, 0];
  readonly #joystick: boolean;
  #psgRegister = 0;
  #keyRow = 0;

  constructor(
    rom: Uint8Array,
    { hertz = 60, sram = new Uint8Array(BANK_SIZE).fill(0xff), joystick = false }: BoardOptions,
  ) {
    this.#rom = rom;
    this.sram = sram;
    this.#joystick = joystick;
    this.memory.set(stubBios(hertz));
  }

  readMemory(address: number): number {
    const bank = this.#banks[(address >> 13) - 2];
    if (bank === undefined) return this.memory[address]!;
    const offset = bank * BANK_SIZE + (address % BANK_SIZE);
    return this.sram && offset >= this.#rom.length
      ? this.sram[address % BANK_SIZE]!
      : this.#rom[offset % this.#rom.length]!;
  }

  writeMemory(address: number, value: number): void {
    if (address >= 0xc000) this.memory[address] = value;
    else if (address >> 13 === 3) this.#banks[(address >> 11) & 3] = value;
    else if (address < 0x8000) throw new Error(`The player wrote to ROM at ${address.toString(16)}.`);
    else if (this.sram && this.#banks[(address >> 13) - 2]! * BANK_SIZE >= this.#rom.length)
      this.sram[address % BANK_SIZE] = value;
  }

  readPort(address: number): number {
    const key = this.held && KEYS[this.held];
    switch (address & 255) {
      case 0xa9:
        return !this.#joystick && key?.row === this.#keyRow ? 255 ^ key.mask : 255;
      case 0xa2:
        return this.#joystick && key && this.#psgRegister === 14 ? 255 ^ key.stick : 255;
      case TYPED_PORT:
        return this.typed[0] ?? 0;
      case TYPED_PORT + 1:
        return this.typed.shift() ?? 0;
      default:
        return 0;
    }
  }

  writePort(address: number, value: number): void {
    const port = address & 255;
    if (port >= 0x98 && port <= 0x9b) this.vdp.write(port, value);
    if (port === 0xa0) this.#psgRegister = value;
    if (port === 0xa1) this.psg[this.#psgRegister] = value;
    if (port === 0xaa) this.#keyRow = value & 15;
  }

  contendMemory(): void {}

  contendPort(): void {}
}
