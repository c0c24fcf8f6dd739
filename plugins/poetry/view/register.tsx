import type { ComponentType, FunctionComponent } from "react";
import { extend } from "#player";
import { configFor, verdictOn } from "../puzzles/index.ts";
import type { PoemConfig, PoemRules } from "../puzzles/index.ts";
import { Desk } from "./desk.tsx";
import type { DeskOptions } from "./desk.tsx";
import type { BoardProps } from "./types.ts";

/** The desk of each type that has been added. */
export const DESKS = new Map<string, FunctionComponent<DeskOptions>>();

/** Teaches the player a type of poem puzzle. `Board` is the part of the desk that is the type's own. */
export function addPoemPuzzle<Config extends PoemConfig>(
  type: string,
  rules: PoemRules<Config>,
  Board: ComponentType<BoardProps<Config>>,
): void {
  DESKS.set(type, (props) => <Desk {...props} rules={rules} Board={Board} />);
  extend({
    puzzles: { [type]: DESKS.get(type)! },
    judges: {
      [type]({ puzzle, character }, entries) {
        const config = configFor(rules, puzzle.config as Config, character);
        const answer = rules.tidy(config, entries);
        return rules.missing(config, answer)
          ? undefined
          : verdictOn(puzzle, rules, config, answer, character).outcome;
      },
    },
  });
}
