import { assign, binary, bodiesOf, increase, literal, reachableFrom } from "#importing";
import type { Expression, Scene, Step, VariableUse } from "#importing";
import type { Declarations } from "./declarations.ts";

/**
 * Yarn counts a visit when a node is left, and Scenewright when it is entered. The difference is the
 * visits under way: the node that is playing, and any that wait for a detour to come back.
 */
export class Visits {
  /** The nodes that each node detours to. */
  private readonly detours: ReadonlyMap<string, string[]>;
  private readonly declarations: Declarations;
  private readonly below = new Map<string, Set<string>>();
  /** For the nodes that a detour of their own asks about: how many of their visits are waiting. */
  private readonly waiting = new Map<string, VariableUse>();

  constructor(detours: ReadonlyMap<string, string[]>, declarations: Declarations) {
    this.detours = detours;
    this.declarations = declarations;
  }

  /** `playing` names the present node, and its group if it has one. */
  count(scene: string, playing: readonly string[]): Expression {
    let count: Expression = { kind: "visits", scene };
    if (playing.includes(scene)) count = binary("-", count, literal(1));
    if (!playing.some((node) => this.nodesBelow(scene).has(node))) return count;
    this.waiting.set(scene, this.declarations.helper(`${scene} waiting`, 0));
    return binary("-", count, this.waiting.get(scene)!);
  }

  /** Keeps those numbers up to date. Call it when all expressions have been converted. */
  track(scene: Scene, playing: readonly string[], isGroup: boolean): void {
    if (this.waiting.size === 0 || isGroup) return;
    const own = playing.flatMap((node) => this.waiting.get(node) ?? []);
    const abandoned = [...this.waiting]
      .filter(([node]) => playing.some((name) => this.nodesBelow(node).has(name)))
      .map(([, counter]) => assign(counter, literal(0)));
    const rewrite = (steps: Step[]): void => {
      for (const step of steps.splice(0)) {
        for (const body of bodiesOf(step)) rewrite(body);
        const change = (amount: number): Step[] =>
          step.kind === "call" ? own.map((counter) => increase(counter, amount)) : [];
        steps.push(...(step.kind === "jump" ? abandoned : []), ...change(1), step, ...change(-1));
      }
    };
    rewrite(scene.body);
  }

  private nodesBelow(scene: string): Set<string> {
    const next = (node: string): string[] => this.detours.get(node) ?? [];
    if (!this.below.has(scene)) this.below.set(scene, reachableFrom(next(scene), next));
    return this.below.get(scene)!;
  }
}
