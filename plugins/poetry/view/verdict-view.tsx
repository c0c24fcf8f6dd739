import { useEffect, useRef, useState } from "react";
import type { ReactNode } from "react";
import { moveFocusByKey, useFocus } from "#player";
import { additionsOf } from "#schemas";
import type { Grade, PuzzleResult } from "#schemas";
import { DESK_TEXTS } from "../puzzles/index.ts";
import type { Verdict } from "../puzzles/index.ts";
import type { Word } from "../scoring/index.ts";
import type { DeskOptions } from "./desk.tsx";
import { FANFARES, noteOf, stepOf } from "./melody.ts";
import { isStill, shake, splash } from "./motion.ts";
import { ReactionCard } from "./reactions.tsx";
import type { Synth } from "./synth.ts";
import { useSay } from "./use-say.ts";

interface VerdictProps extends Pick<DeskOptions, "player" | "event"> {
  verdict: Verdict;
  words: Word[];
  synth: Synth;
  onContinue: () => void;
}

const SHAKES: Record<Grade, number> = { S: 8, A: 5, B: 3, C: 2, D: 1, F: 0 };
const CONFETTI: Partial<Record<Grade, [colors: string[], count: number, reach: number]>> = {
  S: [["#ffd86b", "#e6b422", "#fff3c4"], 100, 18],
  A: [["#fff3c4", "#b3d4ff"], 50, 12],
  B: [["#e8a0bf", "#8fc98a", "#8fa9dc"], 20, 8],
};
/** In milliseconds. */
const PAGE_TURN = 800;
const SUSPENSE = 1200;
const TYPING = 3000;
const SLOWEST_WORD = 220;

function Bonuses({ parts }: Pick<PuzzleResult, "parts">): ReactNode {
  const say = useSay();
  const shown = parts.filter(
    ({ source, points }) =>
      ["combo", "craft", "rhyme", "alliteration"].includes(source) && Math.abs(points) >= 0.5,
  );
  return (
    <ul className="poem-bonuses" aria-label={say(DESK_TEXTS.counted)}>
      {shown.map(({ source, name, points }) => (
        <li key={`${source} ${name}`} data-combo={source === "combo" || undefined}>
          {say(source === "rhyme" || source === "alliteration" ? DESK_TEXTS[source] : name)}{" "}
          {points > 0 ? "+" : "−"}
          {Math.abs(Math.round(points))}
        </li>
      ))}
    </ul>
  );
}

/** The poem is typed out to its own melody, the grade is stamped on it, and the judges answer one by one. */
export function VerdictView({ player, event, verdict, words, synth, onContinue }: VerdictProps): ReactNode {
  const { result, reactions, outcome } = verdict;
  const { grade } = result;
  const say = useSay();
  const lines = result.lines.map((line) => line.match(/\S+\s*/g) ?? []);
  const total = lines.flat().length;
  /** How many words show. One more than all of them is the stamp. */
  const [shown, setShown] = useState(isStill() ? Infinity : 0);
  const isStamped = shown > total;
  const stamp = useRef<HTMLParagraphElement>(null);
  const button = useFocus<HTMLButtonElement>();
  const next = lines.flat()[shown]?.toLowerCase();
  const word = words.find(({ text }) => next?.startsWith(text.toLowerCase()));

  useEffect(() => {
    if (isStamped) return undefined;
    const pace = shown === 0 ? PAGE_TURN : Math.min(SLOWEST_WORD, TYPING / total);
    const timer = setTimeout(
      () => {
        if (shown < total) {
          synth.rustle(3200, 0.03);
          synth.note(
            word ? { ...noteOf(word), level: 0.7 } : { pitch: stepOf(shown / total) - 12, level: 0.25 },
          );
        }
        setShown(shown + 1);
      },
      shown === total ? SUSPENSE : pace,
    );
    return () => clearTimeout(timer);
  }, [isStamped, shown, total, synth, word]);

  useEffect(() => {
    if (!isStamped) return;
    const confetti = CONFETTI[grade];
    for (const note of [{ pitch: 43, voice: "thud" as const }, ...FANFARES[grade]]) synth.note(note);
    shake(SHAKES[grade], 320);
    if (confetti) splash(stamp.current!, ...confetti);
  }, [isStamped, grade, synth]);

  const additions = additionsOf(event.puzzle, outcome, event.character);
  const startOf = (line: number): number => lines.slice(0, line).flat().length;
  return (
    <section
      className="poem poem-verdict"
      aria-label={event.puzzle.title}
      onKeyDown={(key) => moveFocusByKey(key.nativeEvent)}
    >
      <div className="poem-spread" tabIndex={0} role="group" aria-label={say(DESK_TEXTS.reception)}>
        <article className="poem-paper">
          <h2>{event.puzzle.title}</h2>
          {lines.map((line, row) => (
            <p key={row}>
              {line.map((text, column) => (
                <span key={column} data-unwritten={startOf(row) + column >= shown || undefined}>
                  {text}
                </span>
              ))}
            </p>
          ))}
          <div className="poem-marks" role="status">
            {isStamped && <Bonuses parts={result.parts} />}
            {isStamped && (
              <p ref={stamp} key={grade} className="poem-stamp" data-grade={grade}>
                <span className="unseen">{say(DESK_TEXTS.grade)} </span>
                <b>{grade}</b> <small>{result.score}</small>
              </p>
            )}
          </div>
        </article>
        <ul
          className="poem-reactions"
          aria-label={say(DESK_TEXTS.reactions)}
          data-waiting={!isStamped || undefined}
        >
          {reactions.map((reaction, turn) => (
            <ReactionCard key={reaction.character} {...{ player, additions, turn }} {...reaction} />
          ))}
        </ul>
      </div>
      <footer>
        <button
          ref={button}
          type="button"
          className="poem-main"
          onClick={() => (isStamped ? onContinue() : setShown(Infinity))}
        >
          {say(isStamped ? DESK_TEXTS.goOn : DESK_TEXTS.showGrade)}
        </button>
      </footer>
    </section>
  );
}
