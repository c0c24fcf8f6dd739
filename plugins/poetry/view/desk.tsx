import { useMemo, useState } from "react";
import type { ComponentType, KeyboardEvent, ReactNode } from "react";
import { moveFocusByKey, useFocus, usePlayerState } from "#player";
import type { PuzzleViewProps } from "#player";
import { configFor, likingOf, listenersOf, readerOf, skipOutcome, verdictOn } from "../puzzles/index.ts";
import type { Answer, PoemConfig, PoemRules } from "../puzzles/index.ts";
import type { Word } from "../scoring/index.ts";
import { createFeel } from "./feel.ts";
import { Judges } from "./judges.tsx";
import type { BoardProps } from "./types.ts";
import { VerdictView } from "./verdict-view.tsx";

interface DeskProps<Config extends PoemConfig> extends PuzzleViewProps {
  rules: PoemRules<Config>;
  Board: ComponentType<BoardProps<Config>>;
}

const NOTHING: Answer = [];

/** A poem puzzle from start to finish. All that the player has done is in the game's draft, so any save holds it. */
export function Desk<Config extends PoemConfig>({
  player,
  event,
  solve,
  rules,
  Board,
}: DeskProps<Config>): ReactNode {
  const { puzzle, character } = event;
  const draft = usePlayerState((state) => state.moment?.draft);
  const entries = draft?.entries ?? NOTHING;
  const config = useMemo(
    () => configFor(rules, puzzle.config as Config, character),
    [rules, puzzle, character],
  );
  const answer = useMemo(() => rules.tidy(config, entries), [rules, config, entries]);
  const [considered, consider] = useState<Word>();
  const [pleased, setPleased] = useState<string>();
  const [cleared, setCleared] = useState<Answer>();
  const heading = useFocus<HTMLHeadingElement>();

  const reader = readerOf(config, character);
  const table = useMemo(
    () => ({ player, config, judges: listenersOf(config, reader), offered: rules.offered?.(config) ?? [] }),
    [player, rules, config, reader],
  );
  const feel = useMemo(() => createFeel(table, consider, setPleased), [table]);
  const missing = rules.missing(config, answer);
  const keep = (next: Answer, isFinished = false): void => {
    setCleared(undefined);
    player.keepDraft({ puzzle: puzzle.id, entries: next, isFinished });
  };

  if (draft?.isFinished && !missing) {
    const verdict = verdictOn(puzzle, rules, config, answer, character);
    const { words } = rules.poemOf(config, answer);
    return (
      <VerdictView
        {...{ player, event, verdict, words }}
        synth={feel.synth}
        onContinue={() => solve(verdict.outcome, answer)}
      />
    );
  }

  const opinions = table.judges.map((judge) => ({
    id: judge.character,
    liking: config.hints && considered ? likingOf(config, judge, table.offered)(considered) : undefined,
    isPleased: judge.character === pleased,
    isReader: judge === reader,
  }));
  const onKeyDown = (key: KeyboardEvent): void => {
    if (key.key !== "Enter" || !(key.ctrlKey || key.metaKey)) return moveFocusByKey(key.nativeEvent);
    key.preventDefault();
    if (!missing) keep(answer, true);
  };
  const startOver = (): void => {
    keep(cleared ?? NOTHING);
    if (!cleared) setCleared(answer);
  };
  return (
    <section
      className="poem"
      data-type={puzzle.type}
      aria-label={puzzle.title}
      onKeyDown={onKeyDown}
      onContextMenu={(click) => click.stopPropagation()}
    >
      <header>
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {puzzle.title}
          </h2>
          <p>{config.prompt}</p>
        </div>
        <Judges opinions={opinions} />
      </header>
      <Board config={config} answer={answer} setAnswer={keep} reader={reader} feel={feel} />
      <footer>
        <p role="status">
          <span key={missing}>{missing ?? "Ready when you are"}</span>
        </p>
        <button type="button" onClick={() => solve(skipOutcome(puzzle, config))}>
          Skip for a C
        </button>
        <button type="button" disabled={!cleared && entries.length === 0} onClick={startOver}>
          {cleared ? "Bring it back" : "Start over"}
        </button>
        <button
          type="button"
          className="poem-main"
          disabled={missing !== undefined}
          onClick={() => keep(answer, true)}
        >
          Hand in
        </button>
      </footer>
    </section>
  );
}
