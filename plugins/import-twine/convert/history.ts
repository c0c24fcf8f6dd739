import { binary, literal } from "#importing";
import type { Step } from "#importing";
import { argsOf, stringOf, uses } from "../markup/code.ts";
import { codesOf, walkPieces } from "../markup/pieces.ts";
import type { Piece } from "../markup/pieces.ts";
import { cameFrom } from "./values.ts";

/** Writes jumps, and remembers where the player came from for the passages that ask. */
export class History {
  readonly countsTurns: boolean;
  readonly goesBack: boolean;
  private readonly sources = new Map<string, Set<string>>();
  private readonly returning = new Set<string>();
  private readonly reading = new Set<string>();

  /** `pages` has each passage that can be shown, with its headers and includes in place. */
  constructor(pages: ReadonlyMap<string, Piece[]>) {
    let countsTurns = false;
    for (const [name, pieces] of pages) {
      walkPieces(pieces, (piece) => {
        const codes = codesOf(piece);
        countsTurns ||= codes.some((code) => uses(code, "turns"));
        if (codes.some((code) => uses(code, "previous")))
          (piece.kind === "goto" ? this.returning : this.reading).add(name);
        const target = piece.kind === "goto" ? stringOf(piece.target) : undefined;
        if (target !== undefined && target !== name)
          this.sources.set(target, (this.sources.get(target) ?? new Set<string>()).add(name));
      });
    }
    this.countsTurns = countsTurns;
    this.goesBack = this.returning.size > 0;
  }

  goTo({ target, origin }: Piece & { kind: "goto" }, from: string): Step[] {
    const scene = stringOf(target);
    if (scene !== undefined) {
      const jump: Step = { kind: "jump", scene, origin };
      const asks = this.reading.has(scene) || (this.returning.has(scene) && this.sourcesOf(scene).length > 1);
      return asks && scene !== from
        ? [{ kind: "set", variable: cameFrom(scene), value: literal(from) }, jump]
        : [jump];
    }
    if (!argsOf(target, "previous")) return [{ kind: "unconverted", origin }];
    const sources = this.sourcesOf(from);
    // With nowhere to go back to, Twine stays where it is.
    return (sources.length > 0 ? sources : [from]).map((source, index): Step => {
      const when = index < sources.length - 1 ? binary("==", cameFrom(from), literal(source)) : undefined;
      return { kind: "jump", scene: source, when, origin };
    });
  }

  private sourcesOf(name: string): string[] {
    return [...(this.sources.get(name) ?? [])];
  }
}
