import { useEffect, useMemo, useRef, useState } from "react";
import type { ReactNode } from "react";
import type { Puzzle, PuzzleDraft } from "#schemas";
import { modify } from "../generate/deal.ts";
import type { Config } from "../modifiers/scope.ts";
import { changeRecord, without } from "../records/records.ts";
import { TwistedDesk } from "./twisted-desk.tsx";
import type { Finish } from "./twisted-desk.tsx";
import { modifiersNow, useChallenges } from "./use-challenges.ts";
import type { ScreenProps } from "./use-challenges.ts";

interface SideDeskProps extends ScreenProps {
  /** The name under which unfinished work is kept. */
  name: string;
  puzzle: Puzzle;
  character?: string;
  /** A skip leaves the work as it is, for another day. */
  keepsWork?: boolean;
  /** Stands under the prompt, given the config after any assists. */
  notes?: (config: Config) => ReactNode;
  onFinish: (finish: Finish, config: Config) => void;
  onLeave: () => void;
}

/** A puzzle outside the story. Only assists change it, and its unfinished work is kept in the profile. */
export function SideDesk({
  player,
  name,
  puzzle: dealt,
  character,
  keepsWork,
  notes,
  onFinish,
  onLeave,
}: SideDeskProps): ReactNode {
  const { data, say, progress } = useChallenges(player);
  const kept = progress.drafts[name];
  const [clock] = useState({ seconds: kept?.seconds ?? 0 });
  const [draft, setDraft] = useState<PuzzleDraft | undefined>(kept && { ...kept, puzzle: dealt.id });
  const [puzzle] = useState(() => {
    const assists = modifiersNow(player, data).filter(
      ({ kind, puzzles }) => kind === "assist" && puzzles.length === 0,
    );
    return modify(
      data,
      dealt,
      assists.flatMap(({ effects }) => effects),
      character,
      [],
    );
  });
  const config = puzzle.config as Config;
  const event = useMemo(() => ({ puzzle, character }), [puzzle, character]);
  const frame = useRef<HTMLDivElement>(null);
  useEffect(
    () => frame.current?.querySelector<HTMLElement>("h2[tabindex], .poem-main")?.focus(),
    [draft?.isFinished],
  );

  function keepDraft(next: PuzzleDraft): void {
    const { entries, isFinished } = next;
    setDraft(next);
    changeRecord(player, "challenges", ({ drafts }) => ({
      drafts: { ...drafts, [name]: { entries, isFinished, seconds: clock.seconds } },
    }));
  }
  function finish(result: Finish): void {
    if (keepsWork && !result.poem) return onLeave();
    changeRecord(player, "challenges", ({ drafts }) => ({ drafts: without(drafts, (key) => key === name) }));
    return onFinish(result, config);
  }
  return (
    <div ref={frame} className="side-desk">
      <TwistedDesk
        {...{ player, event, puzzle, clock }}
        pad={{ draft, keepDraft }}
        skipLabel={say(config.twists?.maySkip ? "skipRound" : "giveUp")}
        onFinish={finish}
      >
        {notes?.(config)}
      </TwistedDesk>
      <button type="button" className="side-desk-leave" onClick={onLeave}>
        {say("leave")}
      </button>
    </div>
  );
}
