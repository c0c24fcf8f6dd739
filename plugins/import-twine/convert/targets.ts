import { argsOf, someCode, stringOf, uses } from "../markup/code.ts";
import type { Code } from "../markup/code.ts";
import { walkPieces } from "../markup/pieces.ts";
import type { ParsedStory } from "../parse.ts";
import type { Store } from "./store.ts";

/** A computed target becomes a branch for each passage that it could name. */
const MOST_CANDIDATES = 300;

/** Which passages are linked to or included, and which a computed target can name. */
export class Targets {
  readonly linked: Set<string>;
  readonly included = new Set<string>();
  private readonly story: ParsedStory;
  private readonly store: Store;
  private readonly ordinary: string[];
  private readonly unnamed: string[];
  /** A story has the same computed target in many passages. */
  private readonly known = new Map<string, string[]>();

  constructor(story: ParsedStory, store: Store) {
    this.story = story;
    this.store = store;
    this.linked = new Set([story.start]);
    this.ordinary = [...story.passages.values()].filter(({ role }) => !role).map(({ name }) => name);
    const computed: [Code, "goto" | "include"][] = [];
    for (const { pieces } of story.passages.values()) {
      walkPieces(pieces, (piece) => {
        if (piece.kind !== "goto" && piece.kind !== "include") return;
        const name = stringOf(piece.target);
        if (name === undefined) computed.push([piece.target, piece.kind]);
        else this.setOf(piece.kind).add(this.resolve(name));
      });
    }
    this.unnamed = this.ordinary.filter((name) => !this.linked.has(name) && !this.included.has(name));
    for (const [target, kind] of computed)
      for (const name of this.candidates(target, kind)) this.setOf(kind).add(name);
    // Those were guessed before all the includes were known.
    this.known.clear();
  }

  /** Twine passes over spaces around a name. */
  resolve(name: string): string {
    return this.story.passages.has(name) ? name : name.trim();
  }

  candidates(target: Code, kind: "goto" | "include"): string[] {
    const key = kind + JSON.stringify(target);
    if (!this.known.has(key)) this.known.set(key, this.search(target, kind));
    return this.known.get(key)!;
  }

  private search(target: Code, kind: "goto" | "include"): string[] {
    const names = new Set<string>();
    const seen = new Set<string>();
    const visit = (code: Code): void => {
      const parts =
        argsOf(code, "if")?.slice(1) ??
        argsOf(code, "list") ??
        argsOf(code, "pick") ??
        argsOf(code, "member")?.slice(0, 1);
      if (parts) parts.forEach(visit);
      else if (code.kind === "value") names.add(String(code.value));
      else if (code.kind === "op") for (const name of this.guess(code, kind)) names.add(name);
      else if (!seen.has(code.name)) {
        seen.add(code.name);
        this.store.assigned.get(code.name)?.forEach(visit);
      }
    };
    if (!argsOf(target, "previous") && !uses(target, "unknown")) visit(target);
    const found = [...names].filter((name) => this.story.passages.has(name));
    return found.length > MOST_CANDIDATES ? [] : found;
  }

  private setOf(kind: "goto" | "include"): Set<string> {
    return kind === "goto" ? this.linked : this.included;
  }

  private guess(code: Code, kind: "goto" | "include"): string[] {
    if (kind === "goto" && uses(code, "passage", "previous"))
      return this.ordinary.filter((name) => !this.included.has(name));
    if (!argsOf(code, "+")) return this.unnamed;
    // "Room " + $number can name any passage that has those words.
    const isPossible = (name: string): boolean =>
      !someCode(code, (part) => !name.includes(argsOf(part, "+")?.map(stringOf).find(Boolean) ?? ""));
    return this.ordinary.filter(isPossible);
  }
}
