// The adapter: with grid-look.ts, the only code that knows which library draws the grid.
import { CompactSelection, DataEditor, GridCellKind } from "@glideapps/glide-data-grid";
import type {
  DataEditorRef,
  GridKeyEventArgs,
  GridSelection as LibrarySelection,
  Item,
  Rectangle,
} from "@glideapps/glide-data-grid";
import "@glideapps/glide-data-grid/dist/index.css";
import {
  useCallback,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  type FocusEvent,
  type MouseEvent,
  type ReactNode,
} from "react";
import { readToken, useTheme } from "../state/index.ts";
import type { Area } from "./blocks.ts";
import { cellPainter, gridTheme } from "./grid-look.ts";
import type { OwnCell } from "./grid-look.ts";
import type { GridHandle, GridProps, GridSelection } from "./grid-types.ts";
import styles from "./sheet.module.css";
import { useCellEditing } from "./use-cell-editing.tsx";

const NOTHING: LibrarySelection = { columns: CompactSelection.empty(), rows: CompactSelection.empty() };

/** The library's own clipboard code asks the browser for permission, which the clipboard's events do not need. */
const KEYS = {
  copy: false,
  cut: false,
  paste: false,
  downFill: true,
  rightFill: true,
  delete: "Backspace|Delete",
  activateCell: false,
};

function span(start: number, length: number): number[] {
  return Array.from({ length }, (_, offset) => start + offset);
}

function areaOf({ x, y, width, height }: Rectangle): Area {
  return { xs: span(x, width), ys: span(y, height) };
}

function toSelection(
  { current, columns, rows }: LibrarySelection,
  width: number,
  height: number,
): GridSelection | undefined {
  if (current) return { ...areaOf(current.range), x: current.cell[0], y: current.cell[1] };
  if (columns.length + rows.length === 0) return undefined;
  const xs = columns.length > 0 ? columns.toArray() : span(0, width);
  const ys = rows.length > 0 ? rows.toArray() : span(0, height);
  return { xs, ys, x: xs[0]!, y: ys[0]! };
}

/** As opposed to the search box or the cell's editor. */
function isOnCells({ target }: MouseEvent): boolean {
  return (target as Element).closest(".dvn-scroller") !== null;
}

/** The library gives its search box no name. */
function nameSearchBox({ target }: FocusEvent<HTMLElement>): void {
  if (target.dataset.testid === "search-input") target.ariaLabel = "Find in the sheet";
}

export function Grid({ ref, ...props }: GridProps): ReactNode {
  const { columns, rowCount, frozen, cellAt, ...on } = props;
  const grid = useRef<DataEditorRef>(null);
  const [selection, setSelection] = useState(NOTHING);
  const themeName = useTheme();
  const look = useMemo(
    () => ({
      themeName,
      theme: gridTheme(),
      drawCell: cellPainter(),
      muted: { textDark: readToken("--text-muted") },
    }),
    [themeName],
  );

  function select(next: LibrarySelection): void {
    setSelection(next);
    on.onSelect(toSelection(next, columns.length, rowCount));
  }
  const handle: GridHandle = {
    goTo(x, y) {
      select({ ...NOTHING, current: { cell: [x, y], range: { x, y, width: 1, height: 1 }, rangeStack: [] } });
      grid.current?.scrollTo(x, y, x < frozen ? "vertical" : "both", 0, 28);
    },
    focus: () => grid.current?.focus(),
  };
  useImperativeHandle(ref, () => handle);
  const editing = useCellEditing(props, handle, (x, y) => grid.current?.getBounds(x, y));

  function onKeyDown(event: GridKeyEventArgs): void {
    const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
    // Windows reports AltGr as Ctrl with Alt.
    if (!selection.current || metaKey || (ctrlKey && !altKey)) return;
    const isCharacter = /^\S$/u.test(key);
    const opens = key === "F2" || key === "Process" || key === "Dead" || (key === "Enter" && !shiftKey);
    if (!isCharacter && !opens) return;
    event.cancel();
    if (isCharacter || key === "Enter") event.preventDefault();
    editing.start(...selection.current.cell, isCharacter ? key : undefined);
  }

  /** The library takes the focus a frame after a click, and a key pressed before that would be lost. */
  function onClick(event: MouseEvent): void {
    if (isOnCells(event)) handle.focus();
  }

  /** The library's own idea of a double click is any two clicks in half a second, wherever they fall. */
  function onDoubleClick(event: MouseEvent): void {
    const hit = grid.current?.getMouseArgsForPosition(event.clientX, event.clientY);
    if (isOnCells(event) && hit?.kind === "cell" && selection.current)
      editing.start(...selection.current.cell);
  }

  const getCellContent = useCallback(
    ([x, y]: Item): OwnCell => {
      const own = cellAt(x, y);
      return {
        kind: GridCellKind.Text,
        own,
        data: own.text,
        displayData: own.text || (own.placeholder ?? ""),
        allowOverlay: false,
        allowWrapping: own.wraps,
        readonly: own.isReadOnly,
        contentAlign: own.isNumber ? "right" : "left",
        themeOverride: own.placeholder ? look.muted : undefined,
      };
    },
    [cellAt, look],
  );
  const libraryColumns = useMemo(
    () =>
      columns.map(({ mark, ...column }) => ({
        ...column,
        themeOverride: mark && { textHeader: readToken(`--${mark}`), bgHeader: readToken(`--${mark}-soft`) },
        title: mark ? `! ${column.title}` : column.title,
        themeName,
      })),
    [columns, themeName],
  );

  return (
    <div className={styles.fill} onClick={onClick} onDoubleClick={onDoubleClick} onFocus={nameSearchBox}>
      <DataEditor
        ref={grid}
        width="100%"
        height="100%"
        theme={look.theme}
        drawCell={look.drawCell}
        columns={libraryColumns}
        rows={rowCount}
        rowHeight={columns.some(({ wraps }) => wraps) ? 62 : 28}
        headerHeight={28}
        groupHeaderHeight={22}
        minColumnWidth={40}
        maxColumnWidth={1200}
        rowMarkers="clickable-number"
        freezeColumns={frozen}
        smoothScrollX
        smoothScrollY
        fillHandle
        keybindings={KEYS}
        editOnType={false}
        onKeyDown={onKeyDown}
        getCellContent={getCellContent}
        getCellsForSelection
        gridSelection={selection}
        onGridSelectionChange={select}
        onVisibleRegionChanged={() => {
          on.onReady();
          editing.onScrolled();
        }}
        showSearch={on.isFinding}
        onSearchClose={on.onFindClose}
        onDelete={() => {
          on.onClear();
          return false;
        }}
        onFillPattern={(event) => {
          event.preventDefault();
          on.onFill(areaOf(event.patternSource), areaOf(event.fillDestination));
        }}
        onHeaderContextMenu={(x) => {
          if (!selection.columns.hasIndex(x))
            select({ ...NOTHING, columns: CompactSelection.fromSingleSelection(x) });
        }}
        onColumnResize={({ id }, width) => on.onResize(id!, width)}
      />
      {editing.editor}
    </div>
  );
}
