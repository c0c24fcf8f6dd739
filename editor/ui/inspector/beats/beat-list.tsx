import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import { useEffect, useRef, type ReactNode } from "react";
import { useShallow } from "zustand/shallow";
import type { LineProblem } from "../state/problems.ts";
import { indexOfBeat, useInspector } from "../state/store.ts";
import { BeatRow } from "./beat-row.tsx";
import styles from "./beats.module.css";

/** Only the rows in sight are mounted, and those that may hold the focus. */
export function BeatList({ problems }: { problems: ReadonlyMap<number, LineProblem> }): ReactNode {
  const { beats, statements, active, open } = useInspector(
    useShallow((state) => ({
      beats: state.beats,
      statements: state.statements,
      active: indexOfBeat(state, state.active),
      open: indexOfBeat(state, state.open),
    })),
  );
  const tabStop = Math.max(0, active);
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- this component is not memoised
  const virtualizer = useVirtualizer({
    count: beats.length,
    getScrollElement: () => scroller.current,
    getItemKey: (index) => beats[index]!.key,
    estimateSize: () => 40,
    overscan: 4,
    paddingStart: 4,
    paddingEnd: 8,
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), tabStop, open])]
        .filter((index) => index >= 0)
        .sort((a, b) => a - b),
  });
  useEffect(() => {
    if (active < 0) return undefined;
    // By the next frame a form that has just opened has been measured.
    const frame = requestAnimationFrame(() => virtualizer.scrollToIndex(active));
    return () => cancelAnimationFrame(frame);
  }, [active, open, virtualizer]);
  const rows = virtualizer.getVirtualItems();
  const formHeight = rows.find(({ index }) => index === open)?.size;
  useEffect(() => {
    // A form that grows as it is filled in stays in sight, if it can.
    const row = scroller.current?.querySelector("[data-open]:focus-within");
    if (row && row.clientHeight < scroller.current!.clientHeight) row.scrollIntoView({ block: "nearest" });
  }, [formHeight]);

  return (
    <div ref={scroller} className={styles.scroller}>
      <div
        role="list"
        aria-label="Beats"
        className={styles.list}
        style={{ height: virtualizer.getTotalSize() }}
      >
        {rows.map(({ key, index, start }) => (
          <div
            key={key}
            ref={virtualizer.measureElement}
            role="listitem"
            data-index={index}
            aria-level={beats[index]!.depth + 1}
            aria-posinset={index + 1}
            aria-setsize={beats.length}
            style={{ top: start }}
          >
            <BeatRow
              beat={beats[index]!}
              isTabStop={index === tabStop}
              {...problems.get(statements[index]!.line)}
            />
          </div>
        ))}
      </div>
    </div>
  );
}
