import type { Ref } from "react";
import type { Area } from "./blocks.ts";

export interface GridColumn {
  id: string;
  title: string;
  width: number;
  group?: string;
  wraps?: boolean;
  mark?: "error" | "warning";
}

/** A teammate who has the cell selected. */
export interface GridVisitor {
  name: string;
  color: string;
}

export interface GridCell {
  text: string;
  visitor?: GridVisitor;
  /** Shown faintly while there is no text. */
  placeholder?: string;
  isNumber?: boolean;
  wraps?: boolean;
  isReadOnly?: boolean;
  /** From -1 to 1. */
  heat?: number;
  mark?: "error" | "warning";
  /** Comes back with an edit, to say which row it was begun in: rows may move while someone types. */
  rowName?: string;
}

export interface GridSelection extends Area {
  /** The cell that has the focus. */
  x: number;
  y: number;
}

export interface GridHandle {
  /** Selects a cell and scrolls to it. */
  goTo(x: number, y: number): void;
  focus(): void;
}

export interface GridProps {
  ref: Ref<GridHandle>;
  columns: readonly GridColumn[];
  rowCount: number;
  frozen: number;
  /** The grid is drawn again whenever this is a new function. */
  cellAt: (x: number, y: number) => GridCell;
  isFinding: boolean;
  /** The grid has its size, and can scroll. */
  onReady: () => void;
  onFindClose: () => void;
  onSelect: (selection: GridSelection | undefined) => void;
  onEdit: (x: number, y: number, text: string, before: GridCell) => void;
  onClear: () => void;
  onFill: (source: Area, target: Area) => void;
  onResize: (column: string, width: number) => void;
}
