import { allOf, assign, binary, directive, literal, not, wordsOf } from "#importing";
import type { Branch, Expression, Step, Text, VariableUse } from "#importing";
import { isSpoken, plainWords, somePiece } from "../markup/pieces.ts";
import type { Case, Link, Piece } from "../markup/pieces.ts";
import { LineBuilder, tidy } from "./line.ts";
import type { Values } from "./values.ts";

/** A link, with what must hold for it to be on the page. */
export interface Offer {
  link: Link;
  text: Text;
  guard?: Expression;
}

/** What the pages of one passage share. */
export interface Setting {
  values: Values;
  /** Whether a condition may give another answer by the time that the player chooses. */
  isVolatile(one: Case): boolean;
  newFlag(purpose: string): VariableUse;
  goTo(piece: Piece & { kind: "goto" }): Step[];
  media(piece: Piece & { kind: "media" }): Step;
}

interface Condition {
  when?: Expression;
  holds?: Expression;
}

interface Shown {
  words: string;
  hook?: string;
  guard?: Expression;
}

const INLINE = new Set<Piece["kind"]>(["text", "style", "print", "link", "if", "hook"]);

/** A phrase with more cases would nest deeper than a script may. */
const LONGEST_PHRASE = 80;

/** The link of a later case is guarded by a number, and not by all the conditions above it. */
const LONGEST_GUARD = 12;

function continuesLine(pieces: Piece[], from: number): boolean {
  for (let index = from; index < pieces.length && pieces[index]!.kind !== "break"; index++)
    if (isSpoken(pieces[index]!)) return true;
  return false;
}

function hasLink(pieces: Piece[]): boolean {
  return somePiece(pieces, ({ kind }) => kind === "link", false);
}

function firstLinkWords(cases: Case[]): string {
  let found = "";
  somePiece(
    [{ kind: "if", cases }],
    (piece) => piece.kind === "link" && (found = plainWords(piece.text)) !== "",
  );
  return found;
}

/** Twine shows a whole page, and only then can a link be taken. This writes the lines, and collects the links. */
export class Page {
  private readonly offers: Offer[] = [];
  private readonly shown: Shown[] = [];
  private readonly setting: Setting;
  private line = new LineBuilder();
  private steps: Step[] = [];

  constructor(setting: Setting) {
    this.setting = setting;
  }

  /** `guard` is what holds whenever these pieces are shown. */
  write(pieces: Piece[], guard?: Expression): Step[] {
    const outer = this.steps;
    const steps: Step[] = (this.steps = []);
    this.addAll(pieces, guard);
    this.endLine();
    this.steps = outer;
    return steps;
  }

  /** The links found since the last call. One on other words takes their text, and is there only when they are. */
  takeOffers(): Offer[] {
    const found = new Map<string, Partial<Shown>>();
    return this.offers.splice(0).map((offer) => {
      const { anchor } = offer.link;
      if (!anchor || ("words" in anchor && !anchor.words)) return offer;
      const key = JSON.stringify(anchor);
      if (!found.has(key)) found.set(key, this.locate(anchor));
      const { words, guard: isShown } = found.get(key)!;
      return {
        ...offer,
        text: words ? tidy([words]) : offer.text,
        guard: isShown === offer.guard ? isShown : allOf(offer.guard, isShown),
      };
    });
  }

  private locate(anchor: NonNullable<Link["anchor"]>): Partial<Shown> {
    const places = this.shown.filter(({ words, hook }) =>
      "hook" in anchor ? hook === anchor.hook : words.includes(anchor.words),
    );
    const guards = [...new Set(places.map(({ guard }) => guard))];
    const isConditional = guards.length > 0 && guards.every((guard) => guard !== undefined);
    return {
      words: "hook" in anchor ? places[0]?.words.trim() : undefined,
      guard: isConditional ? guards.reduce((a, b) => binary("or", a, b)) : undefined,
    };
  }

  private endLine(): void {
    const text = this.line.take();
    if (text.length > 0) this.steps.push({ kind: "line", text });
  }

  private addAll(pieces: Piece[], guard?: Expression): void {
    pieces.forEach((piece, index) => {
      if (piece.kind === "break") return this.endLine();
      if (piece.kind === "style") return this.line.style(piece.mark, piece.on);
      if (piece.kind === "hook") {
        this.shown.push({ words: plainWords(piece.body), hook: piece.name, guard });
        return this.addAll(piece.body, guard);
      }
      const isPhrase = (): boolean =>
        (this.line.hasProse || continuesLine(pieces, index + 1)) &&
        !somePiece([piece], ({ kind }) => !INLINE.has(kind), false) &&
        somePiece([piece], isSpoken);
      if (piece.kind === "if" && (piece.cases.length > LONGEST_PHRASE || !isPhrase()))
        return this.addBranches(piece.cases, guard);
      if (INLINE.has(piece.kind)) return this.line.add(this.phrase([piece], guard), piece.kind === "link");
      return this.addAction(piece);
    });
  }

  private addAction(piece: Piece): void {
    // What shows nothing can go above its line, which then stays whole.
    const isSilent =
      piece.kind === "step"
        ? piece.step.kind === "comment" || piece.step.kind === "unconverted"
        : piece.kind === "media";
    const isPlainSet =
      piece.kind === "set" &&
      !this.line.showsValues() &&
      !(piece.value.kind === "op" && piece.value.name === "ask");
    if (!isSilent && !isPlainSet) this.endLine();
    const { setting } = this;
    if (piece.kind === "set")
      this.steps.push(...setting.values.assign(piece.target, piece.value, piece.origin));
    if (piece.kind === "goto") this.steps.push(...setting.goTo(piece));
    if (piece.kind === "media") this.steps.push(setting.media(piece));
    if (piece.kind === "restart") this.steps.push(directive("end"));
    if (piece.kind === "step") this.steps.push({ ...piece.step });
  }

  /** Each case's own condition, and all that must hold for the case to be the one taken. */
  private conditions(cases: Case[], guard?: Expression): Condition[] {
    const lastWithLink = cases.findLastIndex(({ body }) => hasLink(body));
    if (lastWithLink >= LONGEST_GUARD) return this.numberedConditions(cases, guard);
    let passed = guard;
    return cases.map((one, index) => {
      let when = one.when && this.setting.values.expression(one.when, one.origin);
      if (when && when.kind !== "unconverted" && index <= lastWithLink && this.setting.isVolatile(one)) {
        const flag = this.setting.newFlag(`offers ${firstLinkWords(cases.slice(index))}`);
        this.steps.push({
          kind: "set",
          variable: flag,
          value: { kind: "not", operand: { kind: "not", operand: when } },
          origin: one.origin,
        });
        when = flag;
      }
      const holds = allOf(passed, when);
      passed = allOf(passed, not(when ?? literal(true)));
      return { when, holds };
    });
  }

  /** Works out which case is taken, and keeps its number in a variable. */
  private numberedConditions(cases: Case[], guard?: Expression): Condition[] {
    const taken = this.setting.newFlag(`offers ${firstLinkWords(cases)}`);
    const branches = cases.map(({ when, origin }, index): Branch => ({
      when: when && this.setting.values.expression(when, origin),
      body: [assign(taken, literal(index + 1))],
      origin,
    }));
    this.steps.push(assign(taken, literal(0)), { kind: "if", branches });
    return branches.map(({ when }, index) => {
      const isTaken = when?.kind === "unconverted" ? when : binary("==", taken, literal(index + 1));
      return { when: isTaken, holds: allOf(guard, isTaken) };
    });
  }

  private addBranches(cases: Case[], guard?: Expression): void {
    const isQuiet = !somePiece([{ kind: "if", cases }], ({ kind }) => kind !== "if" && kind !== "set", false);
    if (!isQuiet || this.line.showsValues()) this.endLine();
    const { line } = this;
    if (isQuiet) this.line = new LineBuilder();
    const conditions = this.conditions(cases, guard);
    const branches = cases.map(({ body, origin }, index): Branch => {
      const { when, holds } = conditions[index]!;
      return { when, body: this.write(body, holds), origin };
    });
    this.line = line;
    while (branches.at(-1)?.body.length === 0) branches.pop();
    const [first, second] = branches;
    const last = branches.at(-1);
    if (first?.when && first.body.length === 0 && second && !second.when)
      branches.splice(0, 2, { ...first, when: not(first.when), body: second.body });
    else if (last && !last.when && last.body.length === 1 && last.body[0]?.kind === "if")
      branches.splice(-1, 1, ...last.body[0].branches);
    if (branches.length > 0) this.steps.push({ kind: "if", branches });
  }

  private phrase(pieces: Piece[], guard?: Expression): Text {
    return pieces.flatMap((piece): Text => {
      switch (piece.kind) {
        case "text":
          this.shown.push({ words: piece.text, guard });
          return [piece.text];
        case "print": {
          const text = this.setting.values.text(piece.value, piece.origin);
          for (const part of text)
            if (typeof part !== "string" && part.kind === "if")
              this.shown.push({ words: wordsOf(part.yes), guard: allOf(guard, part.when) });
          return text;
        }
        case "style":
          return [{ kind: "mark", mark: piece.on ? piece.mark : `/${piece.mark}` }];
        case "hook":
          this.shown.push({ words: plainWords(piece.body), hook: piece.name, guard });
          return this.phrase(piece.body, guard);
        case "link": {
          const seen = this.shown.length;
          const text = tidy(this.phrase(piece.text, guard));
          this.shown.length = seen;
          this.offers.push({ link: piece, text, guard });
          return piece.anchor || piece.mode === "automatic" ? [] : text;
        }
        case "if": {
          const conditions = this.conditions(piece.cases, guard);
          const texts = piece.cases.map(({ body }, index) =>
            tidy(this.phrase(body, conditions[index]!.holds)),
          );
          return conditions.reduceRight(
            (no: Text, { when }, index): Text =>
              when ? [{ kind: "if", when, yes: texts[index]!, no }] : texts[index]!,
            [],
          );
        }
        case "break":
          return [" "];
        default:
          this.addAction(piece);
          return [];
      }
    });
  }
}
