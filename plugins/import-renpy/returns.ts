import { bodiesOf, reachableFrom, walkSteps } from "#importing";
import type { Scene, Step } from "#importing";
import { leave } from "./travel.ts";

interface Exits {
  jumps: string[];
  calls: string[];
  returns: boolean;
}

function isReturn(step: Step | undefined): step is Step & { kind: "directive" } {
  return step?.kind === "directive" && step.name === "return";
}

function exitsOf({ body }: Scene): Exits {
  const exits: Exits = { jumps: [], calls: [], returns: false };
  walkSteps(body, (step) => {
    if (step.kind === "jump") exits.jumps.push(step.scene);
    if (step.kind === "call") exits.calls.push(step.scene);
    exits.returns ||= isReturn(step);
  });
  return exits;
}

function jumpsToCalls(steps: Step[], targets: ReadonlySet<string>): void {
  for (const step of steps.splice(0)) {
    for (const body of bodiesOf(step)) jumpsToCalls(body, targets);
    if (step.kind === "jump" && targets.has(step.scene)) steps.push({ ...step, kind: "call" }, leave());
    else steps.push(step);
  }
}

/**
 * In Ren'Py a jump keeps the calls under way, and here it abandons them. So inside a call, a jump that can
 * lead to a `return` becomes a call. One that goes back into the main story stays a jump. Outside any call,
 * `return` ends the game, and a label that does nothing else is an ending.
 */
export function settleReturns(scenes: Scene[], start: string): void {
  const exits = new Map(scenes.map((scene) => [scene.name, exitsOf(scene)]));
  const sources = new Map<string, string[]>(scenes.map(({ name }) => [name, []]));
  for (const [name, { jumps }] of exits) for (const target of jumps) sources.get(target)?.push(name);
  const having = (test: (own: Exits) => boolean): string[] =>
    [...exits].flatMap(([name, own]) => (test(own) ? name : []));
  const jumpsOf = (name: string): string[] => exits.get(name)?.jumps ?? [];
  const sourcesOf = (name: string): string[] => sources.get(name) ?? [];

  const main = reachableFrom([start], jumpsOf);
  const callers = reachableFrom(
    having(({ calls }) => calls.length > 0),
    sourcesOf,
  );
  const isAside = (name: string): boolean => !(main.has(name) && callers.has(name));
  const returning = reachableFrom(having(({ returns }) => returns).filter(isAside), (name) =>
    sourcesOf(name).filter(isAside),
  );
  const called = reachableFrom(
    [...exits.values()].flatMap(({ calls }) => calls),
    (name) => jumpsOf(name).filter((target) => returning.has(target)),
  );
  for (const scene of scenes) {
    const { name, body } = scene;
    if (called.has(name)) jumpsToCalls(body, returning);
    else if (
      jumpsOf(name).length === 0 &&
      isReturn(body.at(-1)) &&
      (name === start || sourcesOf(name).length > 0)
    )
      scene.kind = "ending";
    else walkSteps(body, (step) => isReturn(step) && (step.name = "end"));
    const runsOutRightly = scene.kind === "ending" || !main.has(name);
    if (runsOutRightly && isReturn(body.at(-1))) body.pop();
  }
}
