import { findCharacter } from "#game";
import type { BacklogEntry } from "#schemas";
import type { StoryPlace } from "#vm";
import { ChevronDown } from "lucide-react";
import { useLayoutEffect, useRef, type MouseEvent, type ReactNode } from "react";
import { useStore } from "zustand";
import { useFocus, usePlayer, usePlayerState, useWords } from "../context.ts";
import { Art } from "../menus/miniature.tsx";
import { plateStyle } from "../theme.ts";
import { Spans } from "./spans.tsx";
import { typewrite } from "./typewriter.ts";

function NextButton(): ReactNode {
  const player = usePlayer();
  const typing = usePlayerState((state) => state.typing);
  const words = useWords();
  const ref = useFocus<HTMLButtonElement>();
  return (
    <button
      ref={ref}
      type="button"
      className="next"
      data-ready={typing ? undefined : ""}
      aria-label={words("next")}
      onClick={() => player.proceed()}
    >
      <ChevronDown />
    </button>
  );
}

interface LineProps {
  line: BacklogEntry;
  place: StoryPlace | undefined;
}

function Line({ line, place }: LineProps): ReactNode {
  const player = usePlayer();
  const typing = usePlayerState((state) => state.typing);
  const color = usePlayerState((state) => findCharacter(state.program, line.speaker ?? "")?.color);
  const ref = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (!typing) return undefined;
    return typewrite(ref.current!, line.spans, player.state.preferences.textSpeed, () => player.finishLine());
  }, [player, line, typing]);

  const { onPick } = player.options;
  const pick = (event: MouseEvent): void => {
    if (!onPick || !place || event.target === event.currentTarget) return;
    event.stopPropagation();
    player.finishLine();
    onPick(place);
  };
  return (
    <>
      {line.name && (
        <p className="name-plate" dir="auto" style={plateStyle(color)}>
          {line.name}
        </p>
      )}
      <p
        ref={ref}
        className="line"
        dir="auto"
        data-pickable={onPick && place ? "" : undefined}
        onClick={pick}
      >
        <Spans spans={line.spans} />
      </p>
    </>
  );
}

function Portrait({ speaker }: { speaker: string | undefined }): ReactNode {
  const art = useStore(
    usePlayer().presenter.stage.portraits,
    (all) => all.find(({ id }) => id === speaker)?.art,
  );
  return (
    art && (
      <span className="speaker-portrait">
        <Art art={art} />
      </span>
    )
  );
}

interface TextBoxProps {
  line: BacklogEntry | undefined;
  /** Set while the line is the present one, and not a reminder under a choice. */
  place: StoryPlace | undefined;
  serial: number;
}

/** Stays in the page while it is empty, because a screen reader announces only changes to a log that it knows. */
export function TextBox({ line, place, serial }: TextBoxProps): ReactNode {
  const words = useWords();
  return (
    <div className="text-box" data-empty={line ? undefined : ""}>
      <Portrait speaker={line?.speaker} />
      <div role="log" aria-label={words("story")}>
        {line && <Line key={serial} line={line} place={place} />}
      </div>
      {place && <NextButton />}
    </div>
  );
}
