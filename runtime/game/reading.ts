import { foldName } from "#schemas";
import type { BacklogEntry, Program, Variable } from "#schemas";
import { plainText, type Story } from "#vm";
import { humanize } from "./art.ts";
import type { Moment } from "./moment.ts";
import { adjustableCast, personaVariable, type Personas } from "./personas.ts";
import type { Profile } from "./profile.ts";

/** The line in the text box. Under a choice it is the line that led to it, unless the scene has changed. */
export function lineOnShow({ prompt, backlog, cues }: Moment): BacklogEntry | undefined {
  const stays = prompt.type === "choice" && !cues.some(({ name }) => name === "background");
  return (prompt.type === "line" || stays) && backlog?.entry.kind === "line" ? backlog.entry : undefined;
}

export function speakerOf(moment: Moment): string | undefined {
  return lineOnShow(moment)?.speaker;
}

export function isOver({ prompt }: Moment): boolean {
  return prompt.type === "ending" || prompt.type === "end" || prompt.type === "error";
}

export function personasOf({ story, run }: Moment): Personas {
  const names = adjustableCast(story.program).flatMap((character) =>
    (["presentation", "name", "pronouns"] as const).map((part) => personaVariable(character, part)),
  );
  return Object.fromEntries(
    names.flatMap((name) => (run.get(name) === undefined ? [] : [[name, String(run.get(name))]])),
  );
}

export function variableNamed(program: Program, name: string): Variable | undefined {
  return program.variables.find((variable) => foldName(variable.name) === foldName(name));
}

export interface GalleryEnding {
  id: string;
  title: string;
  found: boolean;
}

/** Whether the player has met an ending, a picture or a track. An earlier name of it counts too. */
export function isFound(
  { renames }: Program,
  profile: Profile,
  kind: "scene" | "asset",
  id: string,
): boolean {
  const earlier = renames
    .filter((rename) => rename.kind === kind && rename.to === id)
    .map(({ from }) => from);
  return [id, ...earlier].some((name) => profile.has(kind === "scene" ? "endings" : "assets", name));
}

export function endingsOf(story: Story, profile: Profile): GalleryEnding[] {
  const run = story.start({ values: Object.entries(profile.preferences.personas ?? {}) });
  return story.program.nodes
    .filter((node) => node.kind === "ending")
    .map(({ id, name, title }) => {
      const found = isFound(story.program, profile, "scene", id);
      return { id, title: title === name ? humanize(name) : plainText(run.render(title)), found };
    });
}
