import { ifConvertible } from "#importing";
import type { DeclaredVariable, Step } from "#importing";
import { unconverted } from "./game.ts";
import type { Game } from "./game.ts";
import { commentsOf, keywordOf, originOf } from "./lines.ts";
import type { Line } from "./lines.ts";
import { SETTING } from "./python/store.ts";

const DEFINITIONS = new Set(
  "define default image layeredimage init screen style transform translate testcase".split(" "),
);

/** Such a statement takes effect before the game starts, wherever it stands. */
export function isDefinition(line: Line): boolean {
  return DEFINITIONS.has(keywordOf(line)) && !/^\w+\s*["']/.test(line.text);
}

function allCommentsOf(line: Line): Step[] {
  return [...commentsOf(line), ...line.block.flatMap(allCommentsOf)];
}

/** What stays of a definition in the script: its comments, and itself if it could not be converted. */
export function convertDefinition(game: Game, line: Line): Step[] {
  const keyword = keywordOf(line);
  // Ren'Py writes the comments of a translation itself.
  if (keyword === "translate") return [];
  if (keyword === "init" && line.block.length > 0 && !/\bscreen\b|\btransform\b/.test(line.text))
    return [...commentsOf(line), ...line.block.flatMap((inner) => convertDefinition(game, inner))];
  const isSilent = /^(style|pass|import|from|init)$/.test(keyword) && !/^init.*:$/.test(line.text);
  const isSetting = SETTING.test(line.text.replace(/^(\$|define|default)\s*(-?\d+\s+)?/, ""));
  const isConverted = [game.cast.definitions, game.media.definitions, game.starting].some((lines) =>
    lines.has(line),
  );
  return isSilent || isSetting || isConverted
    ? allCommentsOf(line)
    : [...commentsOf(line), unconverted(line)];
}

export interface StartingValues {
  variables: Map<string, DeclaredVariable>;
  /** For values that have to be worked out. They play before the first label. */
  steps: Step[];
}

/** Reads each `default`, `define` and assignment of an `init` block. */
export function readStartingValues(game: Game): StartingValues {
  const { store, cast, assigner } = game;
  const values: StartingValues = { variables: new Map(), steps: [] };
  const assignments = [...store.survey.assignments.values()].flat().filter(({ isInit }) => isInit);
  for (const assignment of assignments) {
    const { line, target } = assignment;
    if (SETTING.test(target) || cast.definitions.has(line)) continue;
    const isWrittenOut = store.isFixed(target) && store.name(target).kind !== "variable";
    const steps = isWrittenOut ? [] : ifConvertible(() => assigner.convert(assignment));
    if (!steps) continue;
    game.starting.add(line);
    for (const step of steps) {
      if (step.kind !== "set" || step.value.kind !== "value")
        values.steps.push({ ...step, origin: originOf(line) });
      else
        values.variables.set(step.variable.name, {
          start: step.value.value,
          // The comments move from the script to the one variable that they describe.
          about: steps.length === 1 ? line.comments.splice(0).join(" ").trim() : "",
        });
    }
  }
  return values;
}
