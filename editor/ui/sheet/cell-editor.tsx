import {
  useEffect,
  useLayoutEffect,
  useRef,
  type FocusEvent,
  type KeyboardEvent,
  type ReactNode,
} from "react";
import styles from "./sheet.module.css";

/** How many columns and rows the selection moves after an edit. */
export type Step = readonly [number, number];

export type Box = Record<"x" | "y" | "width" | "height", number>;

const ARROWS: Record<string, Step> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

interface CellEditorProps {
  label: string;
  /** The cell's place in the window. */
  box: Box;
  text: string;
  /** It was opened by typing over the cell, so an arrow key ends the edit, as in any spreadsheet. */
  isTypingOver: boolean;
  /** Without text, the edit was given up. Without a step, the focus has gone elsewhere. */
  onDone: (text: string | undefined, step?: Step) => void;
}

/** The grid library's own editor opens and closes a moment late, and drops what is typed meanwhile. */
export function CellEditor({ label, box, text, isTypingOver, onDone }: CellEditorProps): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const isDone = useRef(false);
  useLayoutEffect(() => {
    const { length } = field.current!.value;
    field.current!.focus({ preventScroll: true });
    field.current!.setSelectionRange(length, length);
  }, []);

  function finish(value: string | undefined, step?: Step): void {
    if (isDone.current) return;
    isDone.current = true;
    onDone(value, step);
  }
  useEffect(() => {
    function onPress({ target }: PointerEvent): void {
      if (target !== field.current) finish(field.current!.value);
    }
    addEventListener("pointerdown", onPress, true);
    return () => removeEventListener("pointerdown", onPress, true);
  });
  function onBlur({ currentTarget, relatedTarget }: FocusEvent<HTMLTextAreaElement>): void {
    // The grid asks for the focus a frame after a click, when typing may have begun here.
    if (!isDone.current && relatedTarget?.closest("canvas")) currentTarget.focus({ preventScroll: true });
    else finish(currentTarget.value);
  }
  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    const { key, shiftKey, altKey, currentTarget, nativeEvent } = event;
    const way = shiftKey ? -1 : 1;
    const steps: Record<string, Step> = {
      Enter: [0, way],
      Tab: [way, 0],
      Escape: [0, 0],
      ...(isTypingOver && ARROWS),
    };
    if (nativeEvent.isComposing || !steps[key]) return;
    event.preventDefault();
    if (key === "Enter" && altKey) {
      currentTarget.setRangeText("\n", currentTarget.selectionStart, currentTarget.selectionEnd, "end");
    } else {
      finish(key === "Escape" ? undefined : currentTarget.value, steps[key]);
    }
  }
  return (
    <textarea
      ref={field}
      aria-label={label}
      rows={1}
      className={styles.editor}
      style={{
        left: box.x,
        top: box.y,
        minWidth: box.width,
        minHeight: box.height,
        maxWidth: Math.min(480, innerWidth - box.x),
      }}
      defaultValue={text}
      onKeyDown={onKeyDown}
      onBlur={onBlur}
      onContextMenu={(event) => event.stopPropagation()}
    />
  );
}
