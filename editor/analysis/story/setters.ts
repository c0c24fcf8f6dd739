import type { Award, Op, Program } from "#schemas";
import { asIncrement } from "./expressions.ts";
import type { Comparison } from "./expressions.ts";

export interface Setter {
  node: number;
  pc: number;
  op: Op & { op: "set" };
}

export interface AwardSetter {
  award: Award;
  op: Setter["op"];
}

function helps({ op }: Pick<Setter, "op">, { operator, right }: Comparison): boolean {
  const increment = asIncrement(op);
  if (increment)
    return operator === "==" || operator === "!=" || operator.startsWith(">") === increment.sign > 0;
  if (op.value.kind !== "value" || right.kind !== "value") return true;
  const [value, wanted] = [op.value.value, right.value];
  if (operator === "==" || operator === "!=") return (value === wanted) === (operator === "==");
  return operator.startsWith(">") ? value >= wanted : value <= wanted;
}

/** Where each variable is set. */
export class Setters {
  private readonly byVariable = new Map<string, Setter[]>();
  private readonly awards: AwardSetter[];
  private readonly helpers = new Map<string, Setter[]>();

  constructor({ nodes, awards = [] }: Program) {
    this.awards = awards.flatMap((award) =>
      award.reward.map((change): AwardSetter => ({ award, op: { op: "set", at: 0, ...change } })),
    );
    for (const [node, { code }] of nodes.entries()) {
      for (const [pc, op] of code.entries()) {
        if (op.op !== "set") continue;
        if (!this.byVariable.has(op.variable)) this.byVariable.set(op.variable, []);
        this.byVariable.get(op.variable)!.push({ node, pc, op });
      }
    }
  }

  of(variable: string): readonly Setter[] {
    return this.byVariable.get(variable) ?? [];
  }

  awarding(variable: string): AwardSetter[] {
    return this.awards.filter(({ op }) => op.variable === variable);
  }

  awardsHelping(comparison: Comparison): Award[] {
    const { left } = comparison;
    const setters = left.kind === "variable" ? this.awarding(left.name) : [];
    return setters.filter((setter) => helps(setter, comparison)).map(({ award }) => award);
  }

  /** Those that could bring a comparison of a variable nearer to holding. */
  helping(comparison: Comparison): Setter[] {
    const { left, operator, right } = comparison;
    if (left.kind !== "variable") return [];
    // A long story asks the same few questions in every scene, and each answer looks at all the setters.
    const key = JSON.stringify([left.name, operator, right.kind === "value" ? right.value : null]);
    if (!this.helpers.has(key))
      this.helpers.set(
        key,
        this.of(left.name).filter((setter) => helps(setter, comparison)),
      );
    return this.helpers.get(key)!;
  }
}
