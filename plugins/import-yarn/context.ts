import { ComputedSteps, Unconvertible, allOf, binary, literal, orUnconverted } from "#importing";
import type { Expression, Origin } from "#importing";
import type { CastEntry } from "#schemas";
import type { Declarations } from "./declarations.ts";
import { readFormula } from "./formula.ts";
import type { Meanings } from "./formula.ts";
import { builtIn, writtenName } from "./functions.ts";
import { headerOf } from "./nodes.ts";
import type { SourceLine } from "./nodes.ts";
import type { Outline, Part } from "./outline.ts";
import { availability, readCondition } from "./saliency.ts";
import type { Candidate } from "./saliency.ts";
import type { Translations } from "./translations.ts";
import { Visits } from "./visits.ts";

export function originOf({ file, line, text }: SourceLine, construct: string, source = text): Origin {
  return { file, line, construct, source };
}

/** What the conversion of all nodes shares. */
export class Shared {
  readonly outline: Outline;
  readonly declarations: Declarations;
  readonly translations: Translations;
  readonly visits: Visits;
  readonly computed = new ComputedSteps();
  readonly cast = new Map<string, CastEntry>();
  readonly directives = new Map<string, string>();
  /** By language, then by speaker. */
  readonly translatedNames = new Map<string, { cast: Map<string, string> }>();
  readonly droppedMarkup = new Set<string>();
  readonly lineIds = new Set<string>();
  /** The groups whose conditions are being read, so that one that asks about itself ends. */
  readonly openGroups = new Set<string>();

  constructor(outline: Outline, declarations: Declarations, translations: Translations) {
    this.outline = outline;
    this.declarations = declarations;
    this.translations = translations;
    this.visits = new Visits(outline.detours, declarations);
  }
}

/** Converts expressions as they are meant in one node. */
export class Context {
  readonly shared: Shared;
  /** The node's name, and that of its group. */
  readonly playing: string[];
  private helpers = 0;

  constructor(shared: Shared, playing: string[]) {
    this.shared = shared;
    this.playing = playing;
  }

  /** A stem for the names of the variables that one block needs. */
  nextHelper(noun: string): string {
    return `${this.playing[0]} ${noun} ${++this.helpers}`;
  }

  meanings(subject?: string): Meanings {
    return this.shared.declarations.meanings((name, args) => this.call(name, args), subject);
  }

  expression(source: string, origin: Origin, subject?: string): Expression {
    return orUnconverted(origin, () => readFormula(source, this.meanings(subject)));
  }

  /** A node of a group, with its `when:` headers. */
  candidate({ name, node }: Part): Candidate {
    const headers = node.headers.filter(({ key }) => key === "when");
    const conditions = headers.map(({ value }) => readCondition(value.replace(/\s\/\/.*/, "")));
    const tests = conditions.map(({ formula }, index) =>
      formula === undefined ? undefined : this.expression(formula, originOf(headers[index]!, "when:")),
    );
    return {
      when: tests.find((test) => test?.kind === "unconverted") ?? allOf(...tests),
      once: conditions.some(({ once }) => once),
      complexity: conditions.reduce((sum, { complexity }) => sum + complexity, 0),
      seen: { kind: "visits", scene: name },
      body: [{ kind: "call", scene: name }],
      origin: originOf(node.headers[0]!, "when:"),
    };
  }

  private call(name: string, args: Expression[]): Expression {
    if (args.length !== 1) return builtIn(name, args);
    if (name === "visited_count") return this.visitCount(writtenName(args[0]!));
    if (name === "has_any_content") return this.hasContent(writtenName(args[0]!));
    if (name !== "visited") return builtIn(name, args);
    const count = this.visitCount(writtenName(args[0]!));
    return count.kind === "binary" && count.right.kind === "value"
      ? binary(">", count.left, count.right)
      : binary(">", count, literal(0));
  }

  private visitCount(name: string): Expression {
    const part = this.shared.outline.byName.get(name);
    if (!part || headerOf(part.node, "tracking") === "never") return literal(0);
    return this.shared.visits.count(name, this.playing);
  }

  private hasContent(name: string): Expression {
    const { outline, openGroups } = this.shared;
    const members = outline.groups.get(name);
    if (!members) return literal(outline.byName.has(name));
    if (openGroups.has(name)) throw new Unconvertible();
    openGroups.add(name);
    const tests = members.map((member) => availability(this.candidate(member)));
    openGroups.delete(name);
    if (!tests.every((test) => test !== undefined)) return literal(true);
    return tests.reduce((left, right) => binary("or", left, right));
  }
}
