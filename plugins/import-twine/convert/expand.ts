import type { Origin } from "#importing";
import { LimitError } from "#schemas";
import { argsOf, op, stringOf, uses, value } from "../markup/code.ts";
import type { Code } from "../markup/code.ts";
import {
  BREAK,
  codesOf,
  comment,
  isSpoken,
  somePiece,
  unconverted,
  walkPieces,
  when,
  withBodies,
  words,
} from "../markup/pieces.ts";
import type { Case, Piece } from "../markup/pieces.ts";
import type { Parsed, ParsedStory } from "../parse.ts";
import { simplify } from "./simplify.ts";
import type { Store } from "./store.ts";
import { Targets } from "./targets.ts";

type Transfer = Piece & { kind: "goto" | "include" };

/** Includes that include others can multiply without end. */
const MAX_COPIED_PIECES = 2_000_000;
const MAX_INCLUDE_DEPTH = 20;

/**
 * Makes each passage stand by itself: computed targets become branches, hidden hooks move to where they are
 * shown, and an included passage is called or, if it has links or ends a sentence, copied in.
 */
export class Expander {
  readonly targets: Targets;
  private readonly story: ParsedStory;
  private readonly store: Store;
  private readonly callable = new Map<string, boolean>();
  private copied = 0;

  constructor(story: ParsedStory, store: Store) {
    this.story = story;
    this.store = store;
    this.targets = new Targets(story, store);
  }

  /** `including` has the passages that are being copied into `shown`, outermost first. */
  expand(pieces: Piece[], shown: Parsed, including: string[] = []): Piece[] {
    const hidden = new Map<string, Piece[]>();
    const revealed = new Set<string>();
    walkPieces(pieces, (piece) => {
      if (piece.kind === "hook" && piece.hidden)
        hidden.set(piece.name, [...(hidden.get(piece.name) ?? []), ...piece.body]);
      if (piece.kind === "show") revealed.add(piece.name);
    });
    const opening = new Set<string>();
    const known = (code: Code): Code => simplify(code, this.store, shown);

    const expandAll = (list: Piece[]): Piece[] =>
      list.flatMap((piece, index): Piece[] => {
        if (including.length > 0) this.countCopy(shown);
        switch (piece.kind) {
          case "print":
          case "set":
            return [{ ...piece, value: known(piece.value) }];
          case "if":
            return branch(
              piece.cases.map((one) => ({ ...one, when: one.when && known(one.when) })),
              expandAll,
              including.length > 0,
            );
          case "goto":
          case "include": {
            const isInSentence = isSpoken(list[index - 1]) || isSpoken(list[index + 1]);
            return this.dispatch(piece, known(piece.target), (name) =>
              piece.kind === "goto"
                ? [{ ...piece, target: value(name) }]
                : this.include(name, piece.origin, shown, including, isInSentence),
            );
          }
          case "show": {
            if (opening.has(piece.name)) return [];
            opening.add(piece.name);
            this.countCopy(shown);
            const body = expandAll(hidden.get(piece.name) ?? []);
            opening.delete(piece.name);
            return [BREAK, ...body, BREAK];
          }
          case "hook":
            if (!piece.hidden) return [withBodies(piece, expandAll)];
            return revealed.has(piece.name) || piece.body.length === 0
              ? []
              : [when(value(false), expandAll(piece.body), hiddenOrigin(shown))];
          case "step":
            return including.length > 0 && piece.step.kind === "comment" ? [] : [piece];
          case "link":
            return this.link(piece, expandAll);
          default:
            return [piece];
        }
      });
    return expandAll(pieces);
  }

  include(
    name: string,
    origin: Origin,
    shown: Parsed,
    including: string[] = [],
    isInSentence = false,
  ): Piece[] {
    const passage = this.story.passages.get(name);
    if (!passage || (!isInSentence && this.isCallable(passage)))
      return [{ kind: "step", step: { kind: "call", scene: name, origin } }];
    if (name === shown.name || including.includes(name) || including.length > MAX_INCLUDE_DEPTH)
      return [unconverted(origin)];
    return this.expand(passage.pieces, shown, [...including, name]);
  }

  private countCopy({ file, line }: Parsed): void {
    if (++this.copied > MAX_COPIED_PIECES)
      throw new LimitError(
        `${file}:${line}: Included passages add up to more than ${MAX_COPIED_PIECES.toLocaleString("en")} parts.`,
      );
  }

  /** A link to a web page or to a restart keeps only its words: the player has its own restart. */
  private link(link: Piece & { kind: "link" }, expandAll: (list: Piece[]) => Piece[]): Piece[] {
    const acts = link.body.filter(
      (piece) => piece.kind !== "break" && (piece.kind !== "text" || isSpoken(piece)),
    );
    const [only] = acts.length === 1 ? acts : [];
    const address =
      only?.kind === "goto" ? /^(https?|mailto):.*/.exec(stringOf(only.target) ?? "")?.[0] : undefined;
    if (address || only?.kind === "restart")
      return [...comment(address ?? ""), ...expandAll(link.text), words(" ")];
    return [withBodies(link, expandAll)];
  }

  private dispatch(piece: Transfer, target: Code, to: (name: string) => Piece[]): Piece[] {
    const { origin } = piece;
    const name = stringOf(target);
    if (name !== undefined) return to(this.targets.resolve(name));
    if (piece.kind === "goto" && argsOf(target, "previous")) return [{ ...piece, target }];
    const [test, yes, no] = argsOf(target, "if") ?? [];
    if (test && yes && no)
      return [
        {
          kind: "if",
          cases: [
            { when: test, body: this.dispatch(piece, yes, to), origin },
            { body: this.dispatch(piece, no, to), origin },
          ],
        },
      ];
    const names = this.targets.candidates(target, piece.kind);
    if (names.length === 0) return [piece.kind === "goto" ? { ...piece, target } : unconverted(origin)];
    // The target is worked out once, because it may roll dice.
    const held: Code = target.kind === "variable" ? target : { kind: "variable", name: "next passage" };
    const hold: Piece[] = held === target ? [] : [{ kind: "set", target: held, value: target, origin }];
    return [
      ...hold,
      {
        kind: "if",
        cases: names.map((one) => ({ when: op("==", held, value(one)), body: to(one), origin })),
      },
    ];
  }

  /** A call cannot offer its links beside the caller's, nor know which passage is being shown. */
  private isCallable({ name, pieces }: Parsed): boolean {
    const known = this.callable.get(name);
    if (known !== undefined) return known;
    this.callable.set(name, false);
    const needsCaller = (piece: Piece): boolean => {
      if (piece.kind === "link" || piece.kind === "goto" || piece.kind === "show") return true;
      if (codesOf(piece).some((code) => uses(code, "passage", "tags", "previous", "history", "earlier")))
        return true;
      if (piece.kind !== "include") return false;
      const inner = this.story.passages.get(stringOf(piece.target) ?? "");
      return !inner || !this.isCallable(inner);
    };
    const answer = !this.targets.linked.has(name) && !somePiece(pieces, needsCaller);
    this.callable.set(name, answer);
    return answer;
  }
}

function hiddenOrigin({ file, line }: Parsed): Origin {
  return { file, line, construct: "hidden hook", source: "A hidden hook that nothing shows" };
}

/** A copy leaves out the cases that cannot hold. The passage's own scene keeps their words. */
function branch(all: Case[], expandAll: (list: Piece[]) => Piece[], isCopy: boolean): Piece[] {
  const isSure = (one: Case): boolean => !one.when || (one.when.kind === "value" && Boolean(one.when.value));
  const possible = all.filter((one) => one.when?.kind !== "value" || isSure(one));
  const sure = possible.findIndex(isSure);
  const losesNothing = all.every(
    (one, index) =>
      one === possible[sure] ||
      one.body.length === 0 ||
      (possible.includes(one) && (sure < 0 || index < all.indexOf(possible[sure]!))),
  );
  const cases = isCopy || losesNothing ? possible.slice(0, sure < 0 ? undefined : sure + 1) : all;
  if (cases.length === 0) return [];
  if (cases.length === 1 && isSure(cases[0]!)) return expandAll(cases[0]!.body);
  return [{ kind: "if", cases: cases.map((one) => ({ ...one, body: expandAll(one.body) })) }];
}
