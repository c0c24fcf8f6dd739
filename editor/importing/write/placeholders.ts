import { directive } from "../build.ts";
import type { ImportedStory, Origin, Scene, Step } from "../model.ts";
import { expressionsOf, walkExpression, walkSteps } from "../walk.ts";

/** A scene for each one that the story names and does not have. */
export function placeholdersFor({ scenes, start }: ImportedStory): Scene[] {
  const known = new Set(scenes.map(({ name }) => name));
  const missing = new Map<string, Scene>();
  const need = (name: string, chapter: string, step?: Step): void => {
    if (known.has(name) || missing.has(name)) return;
    const { file = "", line = 1 } = step?.origin ?? {};
    const source = `Placeholder for "${name}", which the story names but does not have.`;
    const origin: Origin = { file, line, construct: "missing scene", source };
    const body: Step[] = [{ kind: "unconverted", origin }];
    if (step?.kind !== "call")
      body.push({ kind: "line", text: ["This part has not been written yet."] }, directive("end"));
    missing.set(name, {
      name,
      kind: "scene",
      chapter,
      title: name,
      header: [directive("status", "idea")],
      body,
    });
  };
  need(start, scenes[0]?.chapter ?? "story");
  for (const { chapter, header = [], body } of scenes) {
    walkSteps([...header, ...body], (step) => {
      if (step.kind === "jump" || step.kind === "call") need(step.scene, chapter, step);
      for (const expression of expressionsOf(step))
        walkExpression(expression, (part) => part.kind === "visits" && need(part.scene, chapter, step));
    });
  }
  return [...missing.values()];
}
