import { useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { CellEditor } from "./cell-editor.tsx";
import type { Box, Step } from "./cell-editor.tsx";
import type { GridCell, GridHandle, GridProps } from "./grid-types.ts";

interface Editing {
  x: number;
  y: number;
  cell: GridCell;
  box: Box;
  /** The key that began the edit, if typing did. */
  typed?: string;
}

interface CellEditing {
  editor: ReactNode;
  start: (x: number, y: number, typed?: string) => void;
  /** Keeps the editor on its cell. */
  onScrolled: () => void;
}

function clamp(index: number, last: number): number {
  return Math.max(0, Math.min(last, index));
}

/** Opening and closing are rendered at once, so that the very next key finds the focus where it belongs. */
export function useCellEditing(
  { columns, rowCount, cellAt, onEdit }: Omit<GridProps, "ref">,
  grid: GridHandle,
  boxOf: (x: number, y: number) => Box | undefined,
): CellEditing {
  const [editing, setEditing] = useState<Editing>();

  function start(x: number, y: number, typed?: string): void {
    const cell = cellAt(x, y);
    const box = boxOf(x, y);
    if (!box || cell.isReadOnly) return;
    grid.goTo(x, y);
    flushSync(() => setEditing({ x, y, cell, box, typed }));
  }
  function finish({ x, y, cell }: Editing, text: string | undefined, step?: Step): void {
    setEditing(undefined);
    if (text !== undefined) onEdit(x, y, text, cell);
    if (!step) return;
    // Typing into the last row makes a new one below it.
    const lastRow = text ? rowCount : rowCount - 1;
    flushSync(() => grid.goTo(clamp(x + step[0], columns.length - 1), clamp(y + step[1], lastRow)));
    grid.focus();
  }
  function onScrolled(): void {
    const box = editing && boxOf(editing.x, editing.y);
    if (box && (box.x !== editing.box.x || box.y !== editing.box.y)) setEditing({ ...editing, box });
  }
  const editor = editing && (
    <CellEditor
      label={columns[editing.x]?.title ?? "Cell"}
      box={editing.box}
      text={editing.typed ?? editing.cell.text}
      isTypingOver={editing.typed !== undefined}
      onDone={(text, step) => finish(editing, text, step)}
    />
  );
  return { editor, start, onScrolled };
}
