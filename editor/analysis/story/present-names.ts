import { foldName } from "#schemas";
import { createRenamer } from "#vm";
import type { Story } from "#vm";

/** Finds what a name in a route or a plan is called now. One that is still in use means its present bearer. */
export interface PresentNames {
  scene(name: string): string;
  variable(name: string): string;
  stat(name: string): string;
}

export function presentNames(story: Story): PresentNames {
  const rename = createRenamer(story.program, { retired: [] });
  return {
    scene: (name) => foldName(story.node(name) ? name : rename("scene", name)),
    stat: (name) =>
      story.program.cast.some(({ id }) => story.linked.variableSlot(`${id}.${name}`) >= 0)
        ? name
        : rename("stat", name),
    variable: (name) => (story.linked.variableSlot(name) >= 0 ? name : rename("variable", name)),
  };
}
