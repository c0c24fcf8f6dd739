import type { Value } from "#schemas";
import { allOf, binary, literal } from "./build.ts";
import type { Branch, Expression, ImportedStory, Origin, Step } from "./model.ts";
import { bodiesOf, walkSteps } from "./walk.ts";

/** A value that an expression can have, and when it has it. */
interface Case {
  value: Value;
  when?: Expression;
}

interface Pending {
  subject: Expression;
  origin: Origin;
  stepsFor(value: string): Step[] | undefined;
  candidates: { keys(): Iterable<string> };
}

const MOST_CASES = 200;

/** In the whole story, where many jumps may each name many scenes. */
const MOST_BRANCHES = 100_000;

/** The words that a joined text is sure to start or end with. */
function edgeOf(expression: Expression, side: "left" | "right"): string {
  if (expression.kind === "value") return String(expression.value);
  return expression.kind === "binary" && expression.operator === "+" ? edgeOf(expression[side], side) : "";
}

/**
 * Steps that depend on a computed name, such as a jump to the scene that a variable names. Each becomes a
 * branch for every value that the name can have, so that the map, renaming and route search all follow it.
 */
export class ComputedSteps {
  private readonly pending = new Map<Step, Pending>();
  /** All that each variable is given. Undefined stands for what the player types. */
  private readonly given = new Map<string, (Expression | undefined)[]>();
  private readonly values = new Map<string, Value[] | undefined>();
  private branchCount = 0;

  /** Gives a step that `resolve` replaces. `candidates` are tried when the story does not show the values. */
  add(
    subject: Expression,
    origin: Origin,
    stepsFor: Pending["stepsFor"],
    candidates: Pending["candidates"] = new Set(),
  ): Step {
    const step: Step = { kind: "unconverted", origin };
    this.pending.set(step, { subject, origin, stepsFor, candidates });
    return step;
  }

  /** Call it once the story has all its scenes and variables. */
  resolve({ scenes, variables }: ImportedStory): void {
    if (this.pending.size === 0) return;
    for (const [name, { start }] of variables ?? []) if (start !== undefined) this.give(name, literal(start));
    for (const { body } of scenes) walkSteps(body, (step) => this.noteChange(step));
    for (const { body } of scenes) this.replaceIn(body);
  }

  private give(name: string, value: Expression | undefined): void {
    if (!this.given.has(name)) this.given.set(name, []);
    this.given.get(name)!.push(value);
  }

  private noteChange(step: Step): void {
    if (step.kind === "set") this.give(step.variable.name, step.value);
    const [asked] = step.kind === "directive" && step.name === "ask" ? step.parts : [];
    if (typeof asked === "object" && "value" in asked && asked.value.kind === "variable")
      this.give(asked.value.name, undefined);
  }

  private replaceIn(steps: Step[]): void {
    for (const step of steps.splice(0)) {
      for (const body of bodiesOf(step)) this.replaceIn(body);
      const pending = this.pending.get(step);
      steps.push(...((pending && this.expand(pending)) ?? [step]));
    }
  }

  private expand(pending: Pending): Step[] | undefined {
    if (this.branchCount > MOST_BRANCHES) return undefined;
    const { subject, origin, candidates } = pending;
    const branchesOf = (cases: Case[] = []): Branch[] =>
      cases.flatMap(({ value, when }) => {
        const body = pending.stepsFor(String(value));
        return body ? [{ when, body, origin }] : [];
      });
    let branches = branchesOf(this.casesOf(subject));
    if (branches.length === 0 && subject.kind !== "unconverted") {
      const [start, end] = [edgeOf(subject, "left"), edgeOf(subject, "right")];
      const fitting: string[] = [];
      for (const name of candidates.keys()) {
        if (name.startsWith(start) && name.endsWith(end) && fitting.push(name) > MOST_CASES) return undefined;
      }
      branches = branchesOf(fitting.map((value) => ({ value, when: binary("==", subject, literal(value)) })));
    }
    if (branches.length === 0) return undefined;
    this.branchCount += branches.length;
    return branches[0]!.when ? [{ kind: "if", branches }] : branches[0]!.body;
  }

  private valuesOf(name: string): Value[] | undefined {
    if (this.values.has(name)) return this.values.get(name);
    // A variable that is worked out from itself meets this entry, and so has no known values.
    this.values.set(name, undefined);
    const cases = (this.given.get(name) ?? [undefined]).flatMap((value) => value && this.casesOf(value));
    if (cases.every((one) => one !== undefined))
      this.values.set(name, [...new Set(cases.map(({ value }) => value))]);
    return this.values.get(name);
  }

  private casesOf(expression: Expression): Case[] | undefined {
    if (expression.kind === "value") return [{ value: expression.value }];
    if (expression.kind === "variable")
      return this.valuesOf(expression.name)?.map((value) => ({
        value,
        when: binary("==", expression, literal(value)),
      }));
    if (expression.kind !== "binary" || expression.operator !== "+") return undefined;
    const [lefts, rights] = [this.casesOf(expression.left), this.casesOf(expression.right)];
    if (!lefts || !rights || lefts.length * rights.length > MOST_CASES) return undefined;
    return lefts.flatMap(({ value: a, when }) =>
      rights.map(({ value: b, when: also }) => ({
        value: typeof a === "number" && typeof b === "number" ? a + b : `${a}${b}`,
        when: allOf(when, also),
      })),
    );
  }
}
