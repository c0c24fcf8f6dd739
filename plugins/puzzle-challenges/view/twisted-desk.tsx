import { createElement, useEffect, useMemo, useRef, useState } from "react";
import type { ReactNode } from "react";
import { useLikeness } from "#player";
import { judgePoem, readerOf, verdictOn } from "#poetry/puzzles";
import type { Answer } from "#poetry/puzzles";
import { DESKS } from "#poetry/view";
import type { DeskOptions } from "#poetry/view";
import type { Puzzle, PuzzleOutcome } from "#schemas";
import type { JournalPoem } from "../format.ts";
import { MAKERS } from "../generate/make.ts";
import { timeAllowed } from "../generate/pace.ts";
import type { Config } from "../modifiers/scope.ts";
import { journalValues } from "../records/figures.ts";
import { journalOf } from "../records/journal.ts";
import type { Say } from "../strings.ts";
import type { PoemType } from "../types.ts";
import { useChallenges } from "./use-challenges.ts";

export interface Finish {
  outcome: PuzzleOutcome;
  entries?: Answer;
  /** Undefined after a skip. */
  poem?: Omit<JournalPoem, "at">;
  seconds: number;
}

interface TwistedDeskProps extends Pick<DeskOptions, "player" | "event" | "pad" | "skipLabel"> {
  /** With its modifiers. */
  puzzle: Puzzle;
  /** Counts the seconds at the desk. It may have started at an earlier sitting. */
  clock: { seconds: number };
  children?: ReactNode;
  onFinish: (finish: Finish) => void;
}

/** In milliseconds. */
const TICK = 250;

interface ClockProps extends Pick<TwistedDeskProps, "clock"> {
  limit?: number;
  isRunning: () => boolean;
  stop: () => void;
  say: Say;
}

function Clock({ clock, limit, isRunning, stop, say }: ClockProps): ReactNode {
  const [shown, setShown] = useState(Math.floor(clock.seconds));
  const latest = useRef({ isRunning, stop });
  useEffect(() => void (latest.current = { isRunning, stop }));
  useEffect(() => {
    const timer = setInterval(() => {
      if (document.hidden || !latest.current.isRunning()) return;
      Object.assign(clock, { seconds: clock.seconds + TICK / 1000 });
      if (limit === undefined) return;
      setShown(Math.floor(clock.seconds));
      if (clock.seconds >= limit) latest.current.stop();
    }, TICK);
    return () => clearInterval(timer);
  }, [clock, limit]);
  if (limit === undefined) return null;
  const seconds = Math.max(0, limit - shown);
  return (
    <b role="timer" data-urgent={seconds <= 10 || undefined}>
      {say("secondsLeft", { seconds })}
    </b>
  );
}

function Whisper({ character, words, say }: { character: string; words: string[]; say: Say }): ReactNode {
  const { name } = useLikeness(character, []);
  return <span>{say("whisper", { name, words: words.join(", ") })}</span>;
}

/** A type's own desk, with what modifiers add to it. Each poem that is handed in goes into the journal. */
export function TwistedDesk(props: TwistedDeskProps): ReactNode {
  const { player, puzzle, pad, skipLabel, clock, children, onFinish } = props;
  const { data, say } = useChallenges(player);
  const event = useMemo(() => ({ ...props.event, puzzle }), [props.event, puzzle]);
  const { rules } = MAKERS[puzzle.type as PoemType];
  const config = puzzle.config as Config;
  const limit = useMemo(() => timeAllowed(puzzle), [puzzle]);
  const { showsScore, rival, whisper } = config.twists ?? {};
  const reader = readerOf(config, event.character);
  const [isResumed] = useState(() => (pad ?? player.state.moment)?.draft !== undefined);

  function record(answer: Answer): Finish["poem"] {
    const { result, reactions } = verdictOn(puzzle, rules, config, answer, event.character);
    const { lines, words, score, grade, combos } = result;
    const grades = Object.fromEntries(reactions.map((reaction) => [reaction.character, reaction.grade]));
    const isRushed = !isResumed && clock.seconds < words.length;
    const poem = {
      title: puzzle.title,
      reader: reader.character,
      lines,
      words,
      score,
      grade,
      grades,
      combos,
      isStory: !pad,
      isRushed,
    };
    const journal = journalOf(player);
    const last = journal.poems.at(-1);
    // Going back and handing the same poem in again does not make it two.
    if (last?.title !== poem.title || last.lines.join() !== lines.join()) journal.add(poem);
    if (journal.status === "open") player.longGame.set(journalValues(data, journal.poems));
    return poem;
  }

  const aside: DeskOptions["aside"] = (answer, stop) => (
    <p className="twists">
      <Clock
        {...{ clock, stop, say }}
        limit={limit}
        isRunning={() => pad !== undefined || player.state.menu === undefined}
      />
      {children}
      {rival !== undefined && <span>{say("rival", { score: rival })}</span>}
      {showsScore && (
        <span>
          {say("scoreSoFar", {
            score: answer.length > 0 ? judgePoem(rules, config, answer, reader).score : 0,
          })}
        </span>
      )}
      {whisper && <Whisper {...whisper} say={say} />}
    </p>
  );
  const solve: DeskOptions["solve"] = (outcome, entries) =>
    onFinish({ outcome, entries, poem: entries && record(entries), seconds: clock.seconds });
  return createElement(DESKS.get(puzzle.type)!, { player, event, solve, pad, skipLabel, aside });
}
