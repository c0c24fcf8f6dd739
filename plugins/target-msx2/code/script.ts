import type { RomItem } from "../rom/bank-map.ts";
import { OPS } from "./format.ts";
import type { OpName } from "./format.ts";

/** A byte, the far address of a label (or of nothing), a label, or words that are yet to be packed. */
export type Cell = number | { far: string | undefined } | { label: string } | { words: string };

export type Operand = Cell | readonly number[];

export type SectionInfo = Omit<RomItem, "offset" | "bytes">;

export interface Section extends SectionInfo {
  cells: Cell[];
}

const CODES = new Map(OPS.map((name, code) => [name, code]));

export function word(value: number): number[] {
  return [value & 255, (value >> 8) & 255];
}

export function far(label: string | undefined): Cell {
  return { far: label };
}

/** The story's code and data before they have addresses. */
export class Script {
  readonly sections: Section[] = [];
  readonly #pending = new Map<string, { info: SectionInfo; write: () => void }>();
  #cells: Cell[] = [];
  #labels = 0;

  put(...operands: Operand[]): void {
    for (const operand of operands) {
      if (Array.isArray(operand)) for (const byte of operand) this.#cells.push(byte as number);
      else this.#cells.push(operand as Cell);
    }
  }

  op(name: OpName, ...operands: Operand[]): void {
    this.put(CODES.get(name)!, ...operands);
  }

  newLabel(): string {
    return `#${this.#labels++}`;
  }

  mark(label: string): void {
    this.#cells.push({ label });
  }

  number(value: number): void {
    if (value >= 0 && value < 256) this.op("byte", value);
    else this.op("long", word(value), word(value >> 16));
  }

  setByte(address: number, value: number): void {
    this.number(value);
    this.op("store_byte", word(address));
  }

  /** Works an op on the value and a constant. */
  against(name: OpName, value: number): void {
    if (name === "equal" && value >= 0 && value < 256) return this.op("is", value);
    this.op("push");
    this.number(value);
    this.op(name);
  }

  /** Writes code that runs if the value is not zero, and code that runs if it is. */
  branch(yes: () => void, no?: () => void): void {
    const otherwise = this.newLabel();
    const end = this.newLabel();
    this.op("jump_unless", far(otherwise));
    yes();
    if (no) this.op("jump", far(end));
    this.mark(otherwise);
    no?.();
    this.mark(end);
  }

  /** Asks for a section, which `finish` writes once however often it is asked for. Returns its label. */
  section(
    label: string,
    write: () => void,
    info: SectionInfo = { kind: "script", label: "Menus, pools and speakers" },
  ): string {
    if (!this.#pending.has(label)) this.#pending.set(label, { info, write });
    return label;
  }

  routine(label: string, write: () => void): string {
    return this.section(label, () => {
      write();
      this.op("return");
    });
  }

  /** Writes every section, and those that they ask for in turn. */
  finish(): void {
    for (const [label, { info, write }] of this.#pending) {
      this.#cells = [{ label }];
      this.sections.push({ ...info, cells: this.#cells });
      write();
    }
  }
}
