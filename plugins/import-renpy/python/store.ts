import { Unconvertible, ifConvertible, orUnconverted, variable } from "#importing";
import type { Expression, Origin } from "#importing";
import { builtIn, textMethod } from "./built-ins.ts";
import { readTerm } from "./expression.ts";
import type { Scope } from "./expression.ts";
import { Inliner } from "./functions.ts";
import { withoutStore } from "./survey.ts";
import type { Survey } from "./survey.ts";
import { truthOf } from "./terms.ts";
import type { Arguments, Term } from "./terms.ts";

/** Ren'Py's own settings. A story may read them, and they never become variables. */
export const SETTING = /^(config|gui|build|style|preferences|audio)\./;

const MAX_DEPTH = 30;

/** The same list or dictionary, with a variable for each member. */
function asVariables(name: string, term: Term): Term {
  if (term.kind === "list")
    return { ...term, items: term.items.map((item, index) => asVariables(`${name}.${index}`, item)) };
  if (term.kind !== "dict") return variable(name);
  return {
    ...term,
    entries: new Map([...term.entries].map(([key, value]) => [key, asVariables(`${name}.${key}`, value)])),
  };
}

/** Gives the names in a game's Python their meaning. */
export class Store implements Scope {
  readonly survey: Survey;
  private readonly meanings = new Map<string, Term>();
  private readonly inliner = new Inliner(this);
  private depth = 0;

  constructor(survey: Survey) {
    this.survey = survey;
  }

  term(source: string): Term {
    return readTerm(source, this);
  }

  condition(source: string, origin: Origin): Expression {
    return orUnconverted(origin, () => truthOf(this.term(source)));
  }

  /** A setting, or a list or dictionary that never changes. Its values are written where they are used. */
  isFixed(name: string): boolean {
    const { assignments, changed, collections } = this.survey;
    const [first, second] = assignments.get(name) ?? [];
    if (SETTING.test(name)) return true;
    return first?.isInit === true && !second && !changed.has(name) && !collections.has(name);
  }

  name(written: string): Term {
    const name = withoutStore(written);
    if (!this.meanings.has(name)) {
      // Stands in while the name's own assignments are read.
      this.meanings.set(name, variable(name));
      this.depth++;
      this.meanings.set(name, this.find(name));
      this.depth--;
    }
    const meaning = this.meanings.get(name)!;
    return { ...meaning };
  }

  attribute(owner: Term, name: string): Term {
    if (owner.kind !== "name" && owner.kind !== "variable") throw new Unconvertible();
    return this.name(`${owner.name}.${name}`);
  }

  call(name: string, given: Arguments): Term {
    const definition = this.survey.functions.get(name);
    return definition ? this.inliner.call(definition, given) : builtIn(name, given);
  }

  method(owner: Term, name: string, given: Arguments): Term {
    return owner.kind === "name" ? builtIn(`${owner.name}.${name}`, given) : textMethod(owner, name, given);
  }

  private find(name: string): Term {
    const assignments = this.survey.assignments.get(name);
    // Persistent data that was never set reads as None.
    if (!assignments) return name.startsWith("persistent.") ? variable(name) : { kind: "name", name };
    if (this.survey.collections.has(name)) return { kind: "flags", name };
    for (const { source, operator } of this.depth > MAX_DEPTH ? [] : assignments) {
      const term = operator ? undefined : ifConvertible(() => this.term(source));
      if (term && SETTING.test(name)) return term;
      if (term?.kind === "list" || term?.kind === "dict")
        return this.isFixed(name) ? term : asVariables(name, term);
    }
    return SETTING.test(name) ? { kind: "name", name } : variable(name);
  }
}
