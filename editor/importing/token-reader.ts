import type { Expression, Origin } from "./model.ts";

/** A piece of code has no counterpart in the story language. */
export class Unconvertible extends Error {}

/** Keeps the readers' recursion shallow. */
const MOST_TOKENS = 1500;

/** What `read` gives, or undefined if it meets something that cannot be converted. */
export function ifConvertible<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unconvertible) return undefined;
    throw error;
  }
}

export function orUnconverted(origin: Origin, read: () => Expression): Expression {
  return ifConvertible(read) ?? { kind: "unconverted", origin };
}

/** The tokens of an expression, for a parser to go through. Any surprise throws `Unconvertible`. */
export class TokenReader {
  private readonly tokens: string[];
  private index = 0;

  /** `pattern` is global, and matches any one token. */
  constructor(source: string, pattern: RegExp) {
    this.tokens = source.match(pattern) ?? [];
    if (this.tokens.length > MOST_TOKENS) throw new Unconvertible();
  }

  /** Empty past the end. */
  peek(ahead = 0): string {
    return this.tokens[this.index + ahead] ?? "";
  }

  take(): string {
    if (this.index === this.tokens.length) throw new Unconvertible();
    return this.tokens[this.index++]!;
  }

  accept(token: string): boolean {
    if (this.peek() !== token) return false;
    this.index++;
    return true;
  }

  expect(token: string): void {
    if (!this.accept(token)) throw new Unconvertible();
  }

  /** Reads items parted by commas, and the closing bracket. */
  list<Item>(closer: string, read: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.accept(closer)) {
      items.push(read());
      if (this.peek() !== closer) this.expect(",");
    }
    return items;
  }

  /** Passes a result on, if nothing is left over. */
  finish<Result>(result: Result): Result {
    if (this.index < this.tokens.length) throw new Unconvertible();
    return result;
  }
}
