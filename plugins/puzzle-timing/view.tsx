import { useEffect, useRef, useState } from "react";
import type { ReactNode, RefObject } from "react";
import type { Player, PuzzleViewProps } from "#player";
import { markerAt, outcomeAt } from "#schemas";
import type { Timing } from "#schemas";

/** How long the result stays before the story goes on. */
const RESULT_TIME = 800;

/** Moves the marker, and gives the place where it was last drawn. It rests behind a menu. */
function useSweep(
  player: Player,
  timing: Timing,
  bar: RefObject<HTMLElement | null>,
  isMoving: boolean,
): RefObject<number> {
  const place = useRef(0);
  useEffect(() => {
    if (!isMoving) return undefined;
    let elapsed = 0;
    let before: number | undefined;
    let request = requestAnimationFrame(function move(now) {
      if (player.state.menu === undefined) elapsed += now - (before ?? now);
      before = now;
      place.current = markerAt(timing, elapsed);
      bar.current?.style.setProperty("--place", String(place.current));
      request = requestAnimationFrame(move);
    });
    return () => cancelAnimationFrame(request);
  }, [player, timing, bar, isMoving]);
  return place;
}

function Zones({ zones }: Timing): ReactNode {
  // The zone that wins is painted last.
  return zones
    .toReversed()
    .map(({ outcome, from, to }) => (
      <span
        key={outcome}
        data-best={outcome === 0 ? "" : undefined}
        style={{ left: `${from}%`, right: `${100 - to}%` }}
      />
    ));
}

/** Skipping, or asking for reduced motion, turns the game into a choice among its results. */
export function TimingView({ player, event: { puzzle }, solve }: PuzzleViewProps): ReactNode {
  const timing = puzzle.config as Timing;
  const { strings, preferences } = player.state;
  const [isChoice, setChoice] = useState(preferences.reducedMotion);
  const [result, setResult] = useState<number>();
  const panel = useRef<HTMLDivElement>(null);
  const bar = useRef<HTMLDivElement>(null);
  const place = useSweep(player, timing, bar, !isChoice && result === undefined);
  const outcome = result === undefined ? undefined : puzzle.outcomes[result];
  const stop = (): void => setResult(result ?? outcomeAt(timing, place.current));

  useEffect(() => {
    // In the editor's preview, the focus stays with the writer.
    const focus = (): void => {
      if (!player.options.onPick || document.hasFocus()) panel.current?.querySelector("button")?.focus();
    };
    focus();
    return player.store.subscribe(
      (state, before) => before.menu && !state.menu && requestAnimationFrame(focus),
    );
  }, [player, isChoice]);

  useEffect(() => {
    if (!outcome) return undefined;
    const timer = setTimeout(() => solve(outcome), RESULT_TIME);
    return () => clearTimeout(timer);
  }, [outcome, solve]);

  return (
    <div ref={panel} className="choices timing" role="group" aria-label={puzzle.title}>
      <h2>{puzzle.title}</h2>
      {isChoice ? (
        puzzle.outcomes.map((each, index) => (
          <button key={index} type="button" className="option" onClick={() => solve(each)}>
            {each.label}
          </button>
        ))
      ) : (
        <>
          <div className="timing-frame" onPointerDown={stop}>
            <div ref={bar} className="timing-bar">
              <Zones {...timing} />
            </div>
          </div>
          <div className="timing-buttons">
            <button type="button" className="option" aria-live="polite" onPointerDown={stop} onClick={stop}>
              {outcome?.label ?? strings.now}
            </button>
            <button
              type="button"
              className="option"
              disabled={outcome !== undefined}
              onClick={() => setChoice(true)}
            >
              {strings.skip}
            </button>
          </div>
        </>
      )}
    </div>
  );
}
