import { assign, binary, bodiesOf, increase, literal, reachableFrom } from "#importing";
import type { Expression, Scene, Step, VariableUse } from "#importing";
import type { Declarations } from "./declarations.ts";

/**
 * Yarn counts a visit when a node is left, and Scenewright when it is entered. The difference is the
 * visits under way: the node that is playing, and any that wait for a detour to come back.
 */
export class Visits {
  /** The nodes that detour to each node. */
  private readonly callers = new Map<string, string[]>();
  private readonly declarations: Declarations;
  /** For the nodes that a detour of their own asks about: how many of their visits are waiting. */
  private readonly waiting = new Map<string, VariableUse>();

  constructor(detours: ReadonlyMap<string, string[]>, declarations: Declarations) {
    for (const [caller, targets] of detours) {
      for (const target of targets) {
        if (!this.callers.has(target)) this.callers.set(target, []);
        this.callers.get(target)!.push(caller);
      }
    }
    this.declarations = declarations;
  }

  /** `playing` names the present node, and its group if it has one. */
  count(scene: string, playing: readonly string[]): Expression {
    let count: Expression = { kind: "visits", scene };
    if (playing.includes(scene)) count = binary("-", count, literal(1));
    if (!this.nodesAbove(playing).has(scene)) return count;
    this.waiting.set(scene, this.declarations.helper(`${scene} waiting`, 0));
    return binary("-", count, this.waiting.get(scene)!);
  }

  /** Keeps those numbers up to date. Call it when all expressions have been converted. */
  track(scene: Scene, playing: readonly string[], isGroup: boolean): void {
    if (this.waiting.size === 0 || isGroup) return;
    const own = playing.flatMap((node) => this.waiting.get(node) ?? []);
    const abandoned = (): Step[] =>
      [...this.nodesAbove(playing)]
        .flatMap((node) => this.waiting.get(node) ?? [])
        .map((counter) => assign(counter, literal(0)));
    const rewrite = (steps: Step[]): void => {
      for (const step of steps.splice(0)) {
        for (const body of bodiesOf(step)) rewrite(body);
        const change = (amount: number): Step[] =>
          step.kind === "call" ? own.map((counter) => increase(counter, amount)) : [];
        steps.push(...(step.kind === "jump" ? abandoned() : []), ...change(1), step, ...change(-1));
      }
    };
    rewrite(scene.body);
  }

  /** The nodes that may be waiting while these play. */
  private nodesAbove(playing: readonly string[]): Set<string> {
    const callersOf = (node: string): string[] => this.callers.get(node) ?? [];
    return reachableFrom(playing.flatMap(callersOf), callersOf);
  }
}
