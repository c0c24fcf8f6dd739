import { expressionsOf, literal, variable, walkExpression, walkSteps } from "#importing";
import type { ImportedStory, Option, Scene, Step } from "#importing";

const MENU = "Choose a story";

/** Gives a story's scenes and variables names that no other story has. */
function prefixed(story: ImportedStory, label: string): { scenes: Scene[]; option: Option } {
  const own = (name: string): string => `${label}: ${name}`;
  const renamed = new Set<object>();
  const isFirstSight = (part: object): boolean => !renamed.has(part) && Boolean(renamed.add(part));
  const rename = (step: Step): void => {
    if ((step.kind === "jump" || step.kind === "call") && isFirstSight(step)) step.scene = own(step.scene);
    for (const expression of expressionsOf(step)) {
      walkExpression(expression, (part) => {
        if (part.kind === "visits" && isFirstSight(part)) part.scene = own(part.scene);
        if (part.kind === "variable" && isFirstSight(part)) part.name = own(part.name);
      });
    }
  };
  const scenes = structuredClone(story.scenes).map((scene) => {
    walkSteps(scene.body, rename);
    return { ...scene, name: own(scene.name), chapter: label };
  });
  const starts = [...(story.variables ?? [])].map(([name, { start = false }]): Step => ({
    kind: "set",
    variable: variable(own(name)),
    value: literal(start),
  }));
  return { scenes, option: { text: [label], body: [...starts, { kind: "jump", scene: own(story.start) }] } };
}

/** An archive's stories become one project, with a chapter each and a first scene to choose among them. */
export function anthology(stories: ImportedStory[], title: string): ImportedStory {
  const parts = stories.map((story, index) => {
    const isRepeat = stories.findIndex((other) => other.title === story.title) < index;
    return prefixed(story, isRepeat ? `${story.title} (${index + 1})` : story.title);
  });
  const choice: Step = { kind: "choice", options: parts.map(({ option }) => option) };
  return {
    title,
    start: MENU,
    scenes: [
      { name: MENU, title: MENU, kind: "scene", chapter: "contents", body: [choice] },
      ...parts.flatMap(({ scenes }) => scenes),
    ],
    assets: new Map(stories.flatMap(({ assets = [] }) => [...assets])),
    notes: [
      `There were ${stories.length} stories. Each is a chapter, and the first scene offers them all.`,
      ...stories.flatMap(({ notes = [] }) => notes),
    ],
  };
}
