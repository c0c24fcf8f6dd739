import { variableNamed, type Moment } from "#game";
import type { PuzzleOutcome } from "#schemas";
import { createElement, type ReactNode } from "react";
import { usePlayer } from "../context.ts";
import { puzzleViews } from "../extensions.ts";
import { Choices } from "./choices.tsx";
import { Finale } from "./finale.tsx";
import { Question } from "./question.tsx";

/** Whatever stands above the text box and waits for an answer. */
export function PromptView({ moment }: { moment: Moment }): ReactNode {
  const player = usePlayer();
  const { prompt } = moment;
  switch (prompt.type) {
    case "choice": {
      const offers = prompt.options.map(({ spans, kinds, index }) => ({
        spans,
        kinds,
        take: index === undefined ? undefined : () => player.act({ type: "choose", index }),
      }));
      return <Choices offers={offers} />;
    }
    case "ask": {
      const variable = variableNamed(player.state.program, prompt.variable);
      const maxLength = variable?.type === "text" ? variable.maxLength : undefined;
      return (
        <Question
          spans={prompt.spans}
          value={String(moment.run.get(prompt.variable))}
          maxLength={maxLength}
        />
      );
    }
    case "puzzle": {
      const solve = (outcome: PuzzleOutcome, entries?: string[]): void =>
        player.act({ type: "solve", outcome, entries });
      const view = puzzleViews.get(prompt.puzzle.type);
      if (view) return createElement(view, { player, event: prompt, solve });
      const offers = prompt.puzzle.outcomes.map((outcome) => ({
        spans: [{ text: outcome.label }],
        take: () => solve(outcome),
      }));
      return <Choices offers={offers} heading={prompt.puzzle.title} />;
    }
    case "line":
    case "wait":
      return null;
    default:
      return <Finale prompt={prompt} />;
  }
}
