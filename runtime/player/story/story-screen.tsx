import { assetLabel, lineOnShow, nameOf, type Moment } from "#game";
import { useRef, type MouseEvent, type ReactNode, type WheelEvent } from "react";
import { usePlayer, usePlayerState, useWords } from "../context.ts";
import { Controls } from "./controls.tsx";
import { PromptView } from "./prompt-view.tsx";
import { TextBox } from "./text-box.tsx";

const WHEEL_GAP = 180;

/** Tells a screen reader what the stage shows. */
function SceneDescription({ moment }: { moment: Moment }): ReactNode {
  const program = usePlayerState((state) => state.program);
  const words = useWords();
  const { picture, background, actors } = moment.stage;
  const place = picture ?? background;
  const names = picture ? [] : actors.map((actor) => nameOf(moment, actor.id));
  return (
    <p className="unseen" aria-live="polite">
      {place && <span key={place}>{words("sceneIs", { name: assetLabel(program, place) })} </span>}
      {names.length > 0 && <span>{words("onStage", { names: names.join(", ") })}</span>}
    </p>
  );
}

function scrolls(target: Element | null): boolean {
  if (!target || target.matches(".story-screen")) return false;
  const overflows =
    target.scrollHeight > target.clientHeight && getComputedStyle(target).overflowY === "auto";
  return overflows || scrolls(target.parentElement);
}

export function StoryScreen({ moment }: { moment: Moment }): ReactNode {
  const player = usePlayer();
  const hidden = usePlayerState((state) => state.hidden);
  const title = usePlayerState((state) => state.program.title);
  const words = useWords();
  const lastWheel = useRef(0);
  const { prompt } = moment;

  const onClick = (event: MouseEvent): void => {
    if (!(event.target as Element).closest("button, input, .controls")) player.proceed();
  };
  const onWheel = (event: WheelEvent): void => {
    if (event.deltaY >= 0 || event.ctrlKey || prompt.type === "puzzle" || scrolls(event.target as Element))
      return;
    if (event.timeStamp - lastWheel.current < WHEEL_GAP) return;
    lastWheel.current = event.timeStamp;
    player.rollBack();
  };
  const onContextMenu = (event: MouseEvent): void => {
    if (event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    player.openMenu("save");
  };
  return (
    <div
      className="story-screen"
      data-prompt={prompt.type}
      data-hidden={hidden ? "" : undefined}
      onClick={onClick}
      onWheel={onWheel}
      onContextMenu={onContextMenu}
    >
      <h1 className="unseen">{title}</h1>
      <SceneDescription moment={moment} />
      <div className="prompt">
        <PromptView key={moment.turn} moment={moment} />
      </div>
      <TextBox
        line={lineOnShow(moment)}
        place={prompt.type === "line" ? prompt.place : undefined}
        serial={moment.backlog?.turn ?? 0}
      />
      <Controls />
      {hidden && (
        <button
          type="button"
          className="unhide"
          aria-label={words("showInterface")}
          onClick={() => player.toggleHidden()}
        />
      )}
    </div>
  );
}
