import { memo, useLayoutEffect, useRef, type CSSProperties, type KeyboardEvent, type ReactNode } from "react";
import { NO_TEXT_YET, takesBody } from "#edits";
import { ContextMenu, matchesShortcut, type MenuItem } from "../../kit/index.ts";
import { activate } from "../state/actions.ts";
import type { Beat } from "../state/beats.ts";
import type { LineProblem } from "../state/problems.ts";
import { indexOfBeat, useInspector } from "../state/store.ts";
import { BeatForm } from "./beat-form.tsx";
import styles from "./beats.module.css";
import { addItems, beatActions } from "./menus.ts";
import { Summary } from "./summary.tsx";
import { useDrag } from "./use-drag.ts";

const STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Infinity,
  Home: -Infinity,
};

function toggle(key: number): void {
  if (useInspector.getState().open === key) useInspector.setState({ open: undefined });
  else activate(key, "form");
}

function onRowKey(event: KeyboardEvent, key: number): void {
  const state = useInspector.getState();
  const step = STEPS[event.key];
  const action = beatActions(key).find(({ shortcut }) => matchesShortcut(event.nativeEvent, shortcut!));
  if (action) {
    if (!action.disabled) action.run?.();
  } else if (step !== undefined) {
    const index = Math.max(0, Math.min(state.beats.length - 1, indexOfBeat(state, key) + step));
    activate(state.beats[index]?.key, "row");
  } else if (event.key === "Enter" || event.key === " ") {
    toggle(key);
  } else {
    return;
  }
  event.preventDefault();
}

function contextItems({ key, statement }: Beat): MenuItem[] {
  const inside = takesBody(statement)
    ? [{ label: "Add inside", items: () => addItems({ key, inside: true }) }]
    : [];
  return [
    ...inside,
    { label: "Add below", items: () => addItems({ key }) },
    "separator",
    ...beatActions(key),
  ];
}

function focusForm(form: HTMLElement | null): void {
  const text = form?.querySelector<HTMLTextAreaElement>("textarea[aria-label]");
  (text ?? form?.querySelector<HTMLElement>("button, input, select"))?.focus({ preventScroll: true });
  text?.setSelectionRange(text.value === NO_TEXT_YET ? 0 : text.value.length, text.value.length);
}

interface BeatRowProps extends Partial<LineProblem> {
  beat: Beat;
  isTabStop: boolean;
}

export const BeatRow = memo(function BeatRow({
  beat,
  isTabStop,
  severity,
  message,
}: BeatRowProps): ReactNode {
  const { key, statement } = beat;
  const isActive = useInspector((state) => state.active === key);
  const isOpen = useInspector((state) => state.open === key);
  const focus = useInspector((state) => (isTabStop ? state.focus : undefined));
  const row = useRef<HTMLDivElement>(null);
  const form = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!focus) return;
    useInspector.setState({ focus: undefined });
    if (focus === "form") focusForm(form.current);
    else row.current?.focus({ preventScroll: true });
  }, [focus]);

  function closeOnEscape(event: KeyboardEvent): void {
    // Keys also arrive from a picker's list, which is drawn outside the form.
    if (
      event.key !== "Escape" ||
      event.nativeEvent.isComposing ||
      !event.currentTarget.contains(event.target as Node)
    )
      return;
    useInspector.setState({ open: undefined, active: key, focus: "row" });
  }
  return (
    <div className={styles.beat} style={{ "--depth": beat.depth } as CSSProperties}>
      {beat.notes && !isOpen && (
        <p className={styles.notes} onClick={() => toggle(key)}>
          {beat.notes}
        </p>
      )}
      <div
        className={styles.card}
        data-kind={statement.kind}
        data-active={isActive || undefined}
        data-open={isOpen || undefined}
      >
        <ContextMenu items={() => contextItems(beat)}>
          <div
            {...useDrag(beat)}
            ref={row}
            role="button"
            className={styles.summary}
            tabIndex={isTabStop ? 0 : -1}
            data-autofocus={isTabStop || undefined}
            aria-expanded={isOpen}
            onClick={() => toggle(key)}
            onKeyDown={(event) => onRowKey(event, key)}
          >
            <Summary beat={beat} />
          </div>
        </ContextMenu>
        {message && (
          <p className={styles.problem} data-severity={severity}>
            {message}
          </p>
        )}
        {isOpen && (
          <div ref={form} role="group" aria-label="Beat" className={styles.form} onKeyDown={closeOnEscape}>
            <BeatForm beat={beat} />
          </div>
        )}
      </div>
    </div>
  );
});
