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

/** An ending that was found under an earlier name still counts. */
export function endingsOf(story: Story, profile: Profile): GalleryEnding[] {
  const { nodes, renames } = story.program;
  const run = story.start({ values: Object.entries(profile.preferences.personas ?? {}) });
  return nodes
    .filter((node) => node.kind === "ending")
    .map(({ id, name, title }) => {
      const earlier = renames.filter(({ kind, to }) => kind === "scene" && to === id).map(({ from }) => from);
      const found = [id, ...earlier].some((known) => profile.has("endings", known));
      return { id, title: title === name ? humanize(name) : plainText(run.render(title)), found };
    });
}
