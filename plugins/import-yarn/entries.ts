import { directive, reachableFrom, walkSteps } from "#importing";
import type { ImportedStory, Option, Scene, Step } from "#importing";

const MENU = "pick a node";

function stepsOf({ body }: Scene): Step[] {
  const steps: Step[] = [];
  walkSteps(body, (step) => steps.push(step));
  return steps;
}

function targetsOf(scene: Scene): string[] {
  return stepsOf(scene).flatMap((step) => ("scene" in step ? step.scene : []));
}

function speaks(scene: Scene): boolean {
  return stepsOf(scene).some(({ kind }) => kind === "line" || kind === "choice");
}

/** The nodes that the game must have started from its own code, as no other leads to them. */
export function entriesOf({ scenes, start }: ImportedStory): string[] {
  const linked = new Set([
    start,
    ...scenes.flatMap((scene) => targetsOf(scene).filter((name) => name !== scene.name)),
  ]);
  const leadsOn = (scene: Scene): boolean => speaks(scene) || targetsOf(scene).length > 0;
  return scenes.filter((scene) => !linked.has(scene.name) && leadsOn(scene)).map(({ name }) => name);
}

/**
 * If play from the start would show nothing, the player stands in for the game and picks among those nodes.
 * It gives the step that leads to that menu.
 */
export function addMenuIfSilent(story: ImportedStory): Step | undefined {
  const byName = new Map(story.scenes.map((scene) => [scene.name, scene]));
  const next = (name: string): string[] => (byName.has(name) ? targetsOf(byName.get(name)!) : []);
  const reached = reachableFrom([story.start], next);
  const entries = entriesOf(story);
  if (entries.length === 0 || story.scenes.some((scene) => reached.has(scene.name) && speaks(scene)))
    return undefined;

  const options = entries.map((scene): Option => ({ text: [scene], body: [{ kind: "jump", scene }] }));
  const body: Step[] = [
    {
      kind: "comment",
      text: "The game started these nodes from its own code. Replace this menu with jumps.",
    },
    { kind: "choice", options: [...options, { text: ["Stop"], body: [directive("end")] }] },
  ];
  story.scenes.push({ name: MENU, kind: "scene", chapter: byName.get(story.start)!.chapter, body });
  return { kind: "jump", scene: MENU };
}
