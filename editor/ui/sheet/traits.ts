import type { ReactNode } from "react";
import type { MenuItem } from "../kit/index.ts";

/** A number is tinted by how far it lies from `middle`, most strongly at `span` away. */
export interface Heat {
  middle: number;
  span: number;
}

export interface ColumnTraits {
  /** The heading above a run of columns. A group can be hidden. */
  group?: string;
  /** Lowest first; 0 unless given. Columns of one order stand as they do in the file. */
  order?: number;
  /** What the column is for. */
  hint?: string;
  width?: number;
  /** Its text runs over several lines, which makes every row taller. */
  wraps?: boolean;
  heat?: Heat;
  /** Adding and scaling stop at these. */
  limits?: [number, number];
  isReadOnly?: boolean;
  /** It is in the file, and says nothing to a person. */
  isHidden?: boolean;
  /** Takes the place of the menu items that rename and delete the column. */
  menu?: MenuItem[];
}

/** A column that is worked out from the others, and is in no file. */
export interface LiveColumn extends ColumnTraits {
  title: string;
  value: (cell: (column: string) => string, file: string) => string;
}

/** What a sheet cannot tell from its files. Keep it the same object between renders. */
export interface SheetTraits {
  /** The column that names a row. The header is the first row that has it, and it is frozen at the left. */
  key?: string;
  /** What a row is, such as "word". */
  rowName?: string;
  /** Columns to show even where a file lacks them. Typing into one adds it. */
  columns?: readonly string[];
  describe?: (column: string) => ColumnTraits;
  live?: readonly LiveColumn[];
  /** Its rows stand for things elsewhere, so none can be typed in. */
  hasFixedRows?: boolean;
  /** Other cells of a row that change whenever this column's does, by heading. `column` is folded. */
  alongWith?: (column: string, cell: (column: string) => string) => Record<string, string>;
  /** Menu items that set cells in each selected row. */
  rowActions?: { label: string; cells: (cell: (column: string) => string) => Record<string, string> }[];
  /** The file that takes new rows. Otherwise the first does. */
  newRowsIn?: string;
  /** Called after rows have been added, with their cells in the key column. */
  onAdded?: (file: string, keys: string[]) => void;
  /** Called after someone has typed over a row's cell in the key column. */
  onRenamed?: (file: string, key: string, oldKey: string) => void;
}

export interface SheetProps {
  /** CSV files, shown one below the other as one sheet. */
  files: readonly string[];
  traits?: SheetTraits;
  /** Shown at the start and at the end of the sheet's toolbar. */
  leading?: ReactNode;
  trailing?: ReactNode;
}
