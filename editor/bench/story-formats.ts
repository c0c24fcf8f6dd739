import { CAST, TOP } from "./generated-story.ts";
import type { GeneratedStory, Jump, Line, Scene, Test } from "./generated-story.ts";

const START = TOP / 2;

function condition({ variable, atLeast }: Test): string {
  return `${variable} >= ${atLeast}`;
}

function spoken({ speaker, text }: Line): string {
  return speaker ? `${speaker}: ${text}` : text;
}

function joinLines(lines: string[]): string {
  return `${lines.join("\n")}\n`;
}

function sceneScript({ id, lines, options, jumps }: Scene): string[] {
  const guard = (when: Test | null): string => (when ? ` @if ${condition(when)}` : "");
  return [
    `== scene ${id}`,
    ...lines.map(spoken),
    ...options.flatMap(({ text, when, change, target }) => [
      `* ${text}${guard(when)}`,
      `  @set ${change.variable} ${change.by < 0 ? "-=" : "+="} ${Math.abs(change.by)}`,
      `  -> ${target}`,
    ]),
    ...jumps.map(({ when, target }) => `-> ${target}${guard(when)}`),
    "",
  ];
}

/** The project's files by path. `chapterSize` is the number of scenes in a file. */
export function asProject(story: GeneratedStory, chapterSize = 50): Record<string, string> {
  const variables = story.variables.map((name) => `  ${name}: { start: ${START}, min: 0, max: ${TOP} }`);
  const endings = story.endings.flatMap(({ id, when, text }, rank) => [
    `== ending ${id}`,
    ...(when ? [`@when ${condition(when)}`] : []),
    `@priority ${rank + 1}`,
    text,
    "",
  ]);
  const files: Record<string, string> = {
    "project.yaml": joinLines([
      "format: 1",
      `title: ${story.title}`,
      "start: s0",
      "variables:",
      ...variables,
    ]),
    "cast.yaml": joinLines(CAST.flatMap((id) => [`${id}:`, `  name: ${id[0]!.toUpperCase()}${id.slice(1)}`])),
    "scenes/endings.story": joinLines(endings),
  };
  for (let first = 0; first < story.scenes.length; first += chapterSize) {
    const path = `scenes/chapter-${String(first / chapterSize + 1).padStart(4, "0")}.story`;
    files[path] = joinLines(story.scenes.slice(first, first + chapterSize).flatMap(sceneScript));
  }
  return files;
}

export function asInk(story: GeneratedStory): string {
  const jump = ({ when, target }: Jump): string =>
    when ? `{${condition(when)}: -> ${target}}` : `-> ${target}`;
  return joinLines([
    ...story.variables.map((name) => `VAR ${name} = ${START}`),
    "-> s0",
    ...story.scenes.flatMap(({ id, lines, options, jumps }) => [
      `=== ${id}`,
      ...lines.map(spoken),
      ...options.flatMap(({ text, when, change: { variable, by }, target }) => [
        `+ ${when ? `{${condition(when)}} ` : ""}[${text}]`,
        `  ~ ${variable} = MAX(0, MIN(${TOP}, ${variable} + (${by})))`,
        `  -> ${target}`,
      ]),
      ...jumps.map(jump),
    ]),
    "=== ending",
    ...story.endings.map(({ id, when }) => jump({ when, target: id })),
    ...story.endings.flatMap(({ id, text }) => [`=== ${id}`, text, "-> END"]),
  ]);
}

/** Twee 3 for Harlowe. */
export function asTwee(story: GeneratedStory): string {
  const goTo = (target: string): string => `(go-to: "${target}")`;
  const guarded = (when: Test | null, markup: string): string =>
    when ? `(if: $${condition(when)})[${markup}]` : markup;
  const passages = story.scenes.flatMap(({ id, lines, options, jumps }, index) => [
    `:: ${id} {"position":"${(index % 50) * 150},${Math.floor(index / 50) * 150}"}`,
    ...lines.map(spoken),
    ...options.map(({ text, when, change: { variable, by }, target }) =>
      guarded(
        when,
        `(link: "${text}")[(set: $${variable} to (min: ${TOP}, (max: 0, it + ${by})))${goTo(target)}]`,
      ),
    ),
    ...jumps.map(({ when, target }) => guarded(when, goTo(target))),
  ]);
  return joinLines([
    `:: StoryTitle\n${story.title}`,
    `:: StoryData\n{"format": "Harlowe", "start": "${story.scenes[0]!.id}"}`,
    ":: Variables [startup]",
    ...story.variables.map((name) => `(set: $${name} to ${START})`),
    ...passages,
    ":: ending",
    ...story.endings.map(({ id, when }) => guarded(when, goTo(id))),
    ...story.endings.map(({ id, text }) => `:: ${id}\n${text}`),
  ]);
}

/** At 50,000 scenes inkjs runs out of a heap of 4 GB, which would end the benchmark. */
export function fitsInk({ scenes }: GeneratedStory): boolean {
  return scenes.length <= 20_000;
}
