import type { Color } from "../pictures/color.ts";

const COMMAND = { fill: 0xc0, copy: 0xd0 };

/** As much of the V9938 as the player uses. A command takes no time here. */
export class Vdp {
  readonly vram = new Uint8Array(0x20000);
  readonly palette = Array<Color>(16).fill(0);
  readonly #registers = new Uint8Array(64);
  #address = 0;
  #latch: number | undefined;

  write(port: number, value: number): void {
    const registers = this.#registers;
    if (port === 0x98) this.vram[this.#address++] = value;
    else if (port === 0x9b) this.#setRegister(registers[17]!++, value);
    else if (this.#latch === undefined) this.#latch = value;
    else {
      const first = this.#latch;
      this.#latch = undefined;
      if (port === 0x9a) this.palette[registers[16]!++] = ((first >> 4) << 6) | (value << 3) | (first & 7);
      else if (value & 0x80) this.#setRegister(value & 63, first);
      else this.#address = (registers[14]! << 14) | ((value & 63) << 8) | first;
    }
  }

  #setRegister(register: number, value: number): void {
    this.#registers[register] = value;
    if (register !== 46) return;
    const [fromX = 0, fromY = 0, x = 0, y = 0, width = 0, height = 0] = new Uint16Array(
      this.#registers.buffer,
      32,
      6,
    );
    for (let row = 0; row < height; row++) {
      const to = (y + row) * 128 + x / 2;
      const from = (fromY + row) * 128 + fromX / 2;
      if (value === COMMAND.fill) this.vram.fill(this.#registers[44]!, to, to + width / 2);
      if (value === COMMAND.copy) this.vram.copyWithin(to, from, from + width / 2);
    }
  }
}
