import { lazy } from "react";

/** The grid's code loads when a sheet is first shown. */
export const Sheet = lazy(async () => ({ default: (await import("./sheet.tsx")).Sheet }));

export { currentTable } from "./tables.ts";
export type { ColumnTraits, LiveColumn, SheetProps, SheetTraits } from "./traits.ts";
