import { VARIABLES, generateStory } from "./generated-story.ts";
import type { GeneratedStory } from "./generated-story.ts";

const LONG_SCENE_LINES = 20_000;
const HUB_OPTIONS = 500;
const MANY_VARIABLES = 500;

/** The first scene takes the lines of the others, which keep one each. */
function withLongScene(size: number, seed: number): GeneratedStory {
  const story = generateStory(size, seed);
  const [first, ...others] = story.scenes;
  for (const scene of others) {
    if (first!.lines.length < LONG_SCENE_LINES) first!.lines.push(...scene.lines.splice(1));
  }
  return story;
}

/** The first scene offers ways into all parts of the story. */
function withHub(size: number, seed: number): GeneratedStory {
  const story = generateStory(size, seed);
  const options = story.scenes.flatMap((scene) => scene.options);
  const stride = Math.ceil(options.length / HUB_OPTIONS);
  story.scenes[0]!.options = options.filter((_, index) => index % stride === 0);
  story.scenes[0]!.jumps = [];
  return story;
}

function withManyVariables(size: number, seed: number): GeneratedStory {
  const names = Array.from({ length: MANY_VARIABLES }, (_, index) => VARIABLES[index] ?? `v${index}`);
  return generateStory(size, seed, names);
}

/** Stories that strain one thing each, by the name that `--shape` takes. */
export const SHAPES = new Map<string, (size: number, seed: number) => GeneratedStory>([
  ["plain", generateStory],
  ["long-scene", withLongScene],
  ["hub", withHub],
  ["variables", withManyVariables],
]);
