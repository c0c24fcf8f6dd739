import { Unconvertible, assign, directive, literal } from "#importing";
import type { Step, Text } from "#importing";
import { operate } from "./operators.ts";
import type { Store } from "./store.ts";
import type { Assignment } from "./survey.ts";
import { flagOf, plain } from "./terms.ts";
import type { Term } from "./terms.ts";

/** Turns Python's assignments into steps: one for each member of a list, and a branch for each possibility. */
export class Assigner {
  /** The members that each collection is known to have had. */
  private readonly members = new Map<string, Set<string>>();
  /** The steps that empty a collection. They are filled in once all its members are known. */
  private readonly clearings: [name: string, steps: Step[]][] = [];
  private readonly store: Store;
  private readonly readText: (source: string) => Text;

  constructor(store: Store, readText: (source: string) => Text) {
    this.store = store;
    this.readText = readText;
  }

  convert({ target, operator, source, isInit }: Assignment): Step[] {
    const place = this.store.term(target);
    const value = this.store.term(source);
    if (isInit && place.kind === "flags" && value.kind === "list")
      return value.items.map((item) => this.setMember(place.name, item, true));
    return this.give(place, operator ? operate(operator, place, value) : value);
  }

  setMember(name: string, member: Term | undefined, isIn: boolean): Step {
    const flag = flagOf(name, member);
    this.members.set(name, (this.members.get(name) ?? new Set<string>()).add(flag.name));
    return assign(flag, literal(isIn));
  }

  finish(): void {
    for (const [name, steps] of this.clearings)
      for (const flag of this.members.get(name) ?? [])
        steps.push(assign({ kind: "variable", name: flag }, literal(false)));
  }

  give(place: Term, value: Term): Step[] {
    if (value.kind === "either") {
      const [yes, no] = [this.give(place, value.yes), this.give(place, value.no)];
      const [only] = no;
      const others = no.length === 1 && only?.kind === "if" ? only.branches : [{ body: no }];
      return [{ kind: "if", branches: [{ when: value.when, body: yes }, ...(only ? others : [])] }];
    }
    if (place.kind === "flags" && value.kind === "list") {
      const body: Step[] = [];
      this.clearings.push([place.name, body]);
      const filling = value.items.map((item) => this.setMember(place.name, item, true));
      return [{ kind: "if", branches: [{ body }] }, ...filling];
    }
    if (place.kind === "list" && value.kind === "list" && place.items.length === value.items.length)
      return place.items.flatMap((item, index) => this.give(item, value.items[index]!));
    if (place.kind === "dict" && value.kind === "dict")
      return [...place.entries].flatMap(([key, item]) =>
        this.give(item, value.entries.get(key) ?? literal(false)),
      );
    if (place.kind !== "variable") throw new Unconvertible();
    if (value.kind === "input") {
      const question = directive("ask", { value: place }, { text: this.readText(value.prompt) });
      return [...this.give(place, value.preset), question];
    }
    return value.kind === "variable" && value.name === place.name ? [] : [assign(place, plain(value))];
  }
}
