import { findCharacter, listBacklog } from "#game";
import { CornerDownRight, Undo2 } from "lucide-react";
import { useLayoutEffect, useRef, type ReactNode } from "react";
import { usePlayer, usePlayerState, useWords } from "../context.ts";
import { Spans } from "../story/spans.tsx";
import { plateStyle } from "../theme.ts";

export function History(): ReactNode {
  const player = usePlayer();
  const program = usePlayerState((state) => state.program);
  const moment = usePlayerState((state) => state.moment);
  const words = useWords();
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // The menu opens in its own layout effect, after this one.
    queueMicrotask(() => list.current?.lastElementChild?.scrollIntoView({ block: "end" }));
  }, []);

  const links = listBacklog(moment?.backlog);
  if (links.length === 0) return <p className="quiet">{words("emptyHistory")}</p>;
  return (
    <ol ref={list} className="history" tabIndex={0} aria-label={words("history")}>
      {links.map(({ entry, turn }, index) => {
        const earlier = player.game?.momentAt(turn);
        return (
          <li
            key={index}
            data-kind={entry.kind}
            style={plateStyle(findCharacter(program, entry.speaker ?? "")?.color)}
          >
            <span className="speaker">{entry.kind === "answer" ? <CornerDownRight /> : entry.name}</span>
            <p dir="auto">
              <Spans spans={entry.spans} />
            </p>
            {earlier && (
              <button
                type="button"
                className="icon-button"
                title={words("returnHere")}
                onClick={() => player.rollBack(earlier)}
              >
                <Undo2 />
              </button>
            )}
          </li>
        );
      })}
    </ol>
  );
}
