import { foldName } from "#schemas";
import type { Actor, Op, Program, StageState } from "#schemas";
import type { Run } from "#vm";
import { ArtCatalogue } from "./art.ts";
import { opsBefore } from "./ops-before.ts";
import { characterArgument, direct, wordArgument } from "./stage.ts";

const PARTS = ["background", "picture", "music", "ambience"] as const;

/** What an op makes of one thing on the stage: a name, null for none, or undefined if it leaves it alone. */
type Reading = (op: Op) => string | null | undefined;

function partReading(stage: StageState, part: (typeof PARTS)[number]): Reading {
  return (op) => {
    const after = op.op === "direct" ? direct({ ...stage, [part]: "" }, op)[part] : "";
    return after === "" ? undefined : after;
  };
}

function faceReading({ id }: Actor): Reading {
  return (op) => {
    if (op.op === "line") return foldName(op.speaker ?? "") === id ? op.expression : undefined;
    if (op.op !== "direct") return undefined;
    if (op.name === "background") return null;
    return op.name === "show" && characterArgument(op) === id ? wordArgument(op, "expression") : undefined;
  };
}

function isInScript({ nodes }: Program, read: Reading, name: string): boolean {
  return nodes.some(({ code }) => code.some((op) => read(op) === name));
}

/**
 * Fits a saved stage to a story whose art may have been renamed or removed since. Whatever is gone gives way to
 * what the script last puts in its place on the way to the run's line.
 */
export function mendStage(stage: StageState, run: Run): StageState {
  const { program } = run.machine.linked;
  const catalogue = ArtCatalogue.of(program);
  const mended = (name: string, key: string, read: Reading): string | null => {
    if (catalogue.path(key) || isInScript(program, read, name)) return name;
    for (const op of opsBefore(run)) {
      const found = read(op);
      if (found !== undefined) return found;
    }
    return null;
  };

  const parts = PARTS.map((part) => {
    const key = stage[part];
    return [part, key && mended(key, key, partReading(stage, part))];
  });
  const actors = stage.actors.map((actor) => {
    const { id, expression } = actor;
    const face = expression && mended(expression, `cast/${id}/${expression}`, faceReading(actor));
    return { ...actor, expression: face ?? undefined };
  });
  return { ...stage, ...Object.fromEntries(parts), actors };
}
