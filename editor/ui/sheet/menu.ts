import {
  ArrowDownAZ,
  ArrowUpAZ,
  Calculator,
  Copy,
  ListPlus,
  Pencil,
  Plus,
  Snowflake,
  Trash2,
} from "lucide-react";
import { flushSync } from "react-dom";
import { countOf } from "../kit/index.ts";
import type { MenuItem } from "../kit/index.ts";
import { canEdit } from "../state/index.ts";
import { copyText, fillEntries } from "./blocks.ts";
import type { View } from "./blocks.ts";
import { askForBulkEdit } from "./bulk-dialog.tsx";
import {
  askToAddColumn,
  askToRenameColumn,
  deleteColumn,
  deleteRows,
  setInRows,
  writeEntries,
} from "./gestures.ts";
import type { GridHandle, GridSelection } from "./grid-types.ts";
import type { SheetLayout } from "./layout.ts";

export interface SheetContext {
  view: View;
  selection?: GridSelection;
  layout: SheetLayout;
  changeLayout: (change: Partial<SheetLayout>) => void;
  grid: GridHandle;
}

function forEditors(items: MenuItem[]): MenuItem[] {
  return canEdit() ? items : [];
}

function cellItems({ view }: SheetContext, selection: GridSelection): MenuItem[] {
  const count = selection.ys.filter((y) => y < view.rows.length).length;
  const isWholeColumn = selection.ys.length > view.rows.length && selection.xs.length < view.columns.length;
  const top = { xs: selection.xs, ys: selection.ys.slice(0, 1) };
  return [
    ...forEditors(
      (view.model.traits.rowActions ?? []).map(({ label, cells }) => ({
        label,
        run: () => setInRows(view, selection.ys, cells),
      })),
    ),
    {
      label: "Copy",
      icon: Copy,
      shortcut: "Mod+C",
      run: () => navigator.clipboard.writeText(copyText(view, selection)),
    },
    ...forEditors([
      {
        label: "Fill down",
        shortcut: "Mod+D",
        disabled: count < 2,
        run: () => writeEntries(view, fillEntries(view, top, selection)),
      },
      {
        label: "Set, add or scale…",
        icon: Calculator,
        disabled: count === 0,
        run: async () => writeEntries(view, (await askForBulkEdit(view, selection)) ?? []),
      },
      {
        label: `Delete ${countOf(count, view.model.traits.rowName ?? "row")}`,
        icon: Trash2,
        disabled: count === 0 || isWholeColumn,
        run: () => deleteRows(view, selection.ys),
      },
    ]),
    "separator",
  ];
}

function columnItems({ view, layout, changeLayout }: SheetContext, x: number): MenuItem[] {
  const column = view.columns[x];
  if (!column) return [];
  const sortBy = (isDescending: boolean) => () => changeLayout({ sort: { column: column.id, isDescending } });
  const isLastFrozen = layout.frozen === x + 1;
  const own: MenuItem[] = [
    { label: "Rename the column…", icon: Pencil, run: () => askToRenameColumn(view.model, column) },
    {
      label: "Delete the column",
      icon: Trash2,
      disabled: x === 0,
      run: () => deleteColumn(view.model, column),
    },
  ];
  return [
    { label: `Sort by ${column.title}, ascending`, icon: ArrowDownAZ, run: sortBy(false) },
    { label: `Sort by ${column.title}, descending`, icon: ArrowUpAZ, run: sortBy(true) },
    {
      label: "Show in the file's order",
      disabled: !layout.sort,
      run: () => changeLayout({ sort: undefined }),
    },
    {
      label: isLastFrozen ? "Unfreeze the columns" : `Freeze up to ${column.title}`,
      icon: Snowflake,
      run: () => changeLayout({ frozen: isLastFrozen ? 0 : x + 1 }),
    },
    ...forEditors([...(column.menu ?? (column.isReadOnly ? [] : own)), "separator"]),
  ];
}

export function groupItems({
  view,
  layout: { hiddenGroups },
  changeLayout,
}: Omit<SheetContext, "grid">): MenuItem[] {
  const groups = new Set(view.model.columns.flatMap(({ group }) => group ?? []));
  return [...groups].map((group) => {
    const others = hiddenGroups.filter((hidden) => hidden !== group);
    const checked = others.length === hiddenGroups.length;
    return {
      label: group,
      checked,
      run: () => changeLayout({ hiddenGroups: checked ? [...others, group] : others }),
    };
  });
}

/** Each action hands the focus back to the grid. */
export function sheetMenu(context: SheetContext): MenuItem[] {
  const { view, selection, grid } = context;
  const { hasFixedRows, rowName = "row" } = view.model.traits;
  // Rendered at once: a grid that gets the focus with nothing selected selects its first cell.
  const goToBlankRow = (): void => flushSync(() => grid.goTo(0, view.rows.length));
  const items: MenuItem[] = [
    ...(selection ? [...cellItems(context, selection), ...columnItems(context, selection.x)] : []),
    ...forEditors([
      ...(hasFixedRows ? [] : [{ label: `Add a ${rowName}`, icon: Plus, run: goToBlankRow }]),
      { label: "Add a column…", icon: ListPlus, run: () => askToAddColumn(view.model) },
    ]),
  ];
  return items.map((item) => {
    if (item === "separator") return item;
    const run = async (): Promise<void> => {
      await item.run?.();
      grid.focus();
    };
    return { ...item, run };
  });
}
