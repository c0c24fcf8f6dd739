import { useEffect, useMemo, useState } from "react";
import type { ComponentType, KeyboardEvent, ReactNode } from "react";
import { moveFocusByKey, useFocus, usePlayerState } from "#player";
import type { PuzzleViewProps } from "#player";
import type { PuzzleDraft } from "#schemas";
import {
  DESK_TEXTS,
  configFor,
  likingOf,
  listenersOf,
  readerOf,
  skipOutcome,
  verdictOn,
} from "../puzzles/index.ts";
import type { Answer, PoemConfig, PoemRules } from "../puzzles/index.ts";
import type { Word } from "../scoring/index.ts";
import { createFeel } from "./feel.ts";
import { Judges } from "./judges.tsx";
import type { BoardProps } from "./types.ts";
import { useSay } from "./use-say.ts";
import { VerdictView } from "./verdict-view.tsx";

export interface DeskOptions extends Omit<PuzzleViewProps, "event"> {
  event: Pick<PuzzleViewProps["event"], "puzzle" | "character">;
  /** Where the work is kept, for a puzzle that is no part of the story. */
  pad?: { draft: PuzzleDraft | undefined; keepDraft(draft: PuzzleDraft): void };
  skipLabel?: string;
  /** Stands under the prompt. `stop` hands in a poem that is ready, and skips one that is not. */
  aside?: (answer: Answer, stop: () => void) => ReactNode;
}

interface DeskProps<Config extends PoemConfig> extends DeskOptions {
  rules: PoemRules<Config>;
  Board: ComponentType<BoardProps<Config>>;
}

const NOTHING: Answer = [];

/** The word, once it has been in view for so many seconds. */
function useLingering(word: Word | undefined, seconds: number): Word | undefined {
  const [lingering, setLingering] = useState<Word>();
  useEffect(() => {
    const timer = seconds > 0 ? setTimeout(() => setLingering(word), seconds * 1000) : undefined;
    return () => clearTimeout(timer);
  }, [word, seconds]);
  return seconds === 0 || lingering === word ? word : undefined;
}

/** A poem puzzle from start to finish. All that the player has done is in the game's draft, so any save holds it. */
export function Desk<Config extends PoemConfig>({
  player,
  event,
  solve,
  rules,
  Board,
  pad,
  skipLabel,
  aside,
}: DeskProps<Config>): ReactNode {
  const { puzzle, character } = event;
  const inStory = usePlayerState((state) => state.moment?.draft);
  const say = useSay();
  const draft = pad ? pad.draft : inStory;
  const entries = draft?.entries ?? NOTHING;
  const config = useMemo(
    () => configFor(rules, puzzle.config as Config, character),
    [rules, puzzle, character],
  );
  const answer = useMemo(() => rules.tidy(config, entries), [rules, config, entries]);
  const [inView, consider] = useState<Word>();
  const considered = useLingering(inView, config.twists?.hintDelay ?? 0);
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
    (pad ?? player).keepDraft({ puzzle: puzzle.id, entries: next, isFinished });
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
  const status = missing ? say(missing.wording, missing.values) : say(DESK_TEXTS.ready);
  const skip = (): void => solve(skipOutcome(puzzle, config));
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
          <p>{say(config.prompt)}</p>
          {aside?.(answer, () => (missing ? skip() : keep(answer, true)))}
        </div>
        <Judges opinions={opinions} />
      </header>
      <Board config={config} answer={answer} setAnswer={keep} reader={reader} feel={feel} say={say} />
      <footer>
        <p role="status">
          <span key={status}>{status}</span>
        </p>
        <button type="button" onClick={skip}>
          {skipLabel ?? say(DESK_TEXTS.skip)}
        </button>
        <button type="button" disabled={!cleared && entries.length === 0} onClick={startOver}>
          {say(cleared ? DESK_TEXTS.bringBack : DESK_TEXTS.startOver)}
        </button>
        <button
          type="button"
          className="poem-main"
          disabled={missing !== undefined}
          onClick={() => keep(answer, true)}
        >
          {say(DESK_TEXTS.handIn)}
        </button>
      </footer>
    </section>
  );
}
