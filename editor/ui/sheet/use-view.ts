import { useDeferredValue, useEffect, useMemo, useState } from "react";
import { useFiles, useSnapshot, whenCurrent } from "../state/index.ts";
import { arrangeRows, followEdit } from "./arrange.ts";
import type { Sort } from "./arrange.ts";
import type { View } from "./blocks.ts";
import type { SheetLayout } from "./layout.ts";
import { markCells } from "./marks.ts";
import type { Marks } from "./marks.ts";
import { SheetModel } from "./model.ts";
import type { SheetRow } from "./model.ts";
import { currentTable } from "./tables.ts";
import type { SheetTraits } from "./traits.ts";

function createArranger(): (model: SheetModel, query: string, sort?: Sort) => SheetRow[] {
  let last: { model: SheetModel; query: string; sort?: Sort; rows: SheetRow[] } | undefined;
  return (model, query, sort) => {
    const kept =
      last?.query === query && last.sort === sort ? followEdit(last.rows, last.model, model) : undefined;
    last = { model, query, sort, rows: kept ?? arrangeRows(model, query, sort) };
    return last.rows;
  };
}

export function useView(
  files: readonly string[],
  traits: SheetTraits,
  { query, sort, hiddenGroups }: SheetLayout,
): View {
  const [arrange] = useState(createArranger);
  const tables = useFiles(() => files.map((file) => currentTable(file, traits.key)));
  const model = useMemo(
    () => new SheetModel(new Map(tables.map((table, index) => [files[index]!, table])), traits),
    [files, tables, traits],
  );
  const settledQuery = useDeferredValue(query);
  return useMemo(() => {
    const columns = model.columns.filter(
      ({ group = "", isHidden }) => !isHidden && !hiddenGroups.includes(group),
    );
    return { model, rows: arrange(model, settledQuery, sort), columns };
  }, [arrange, model, settledQuery, sort, hiddenGroups]);
}

/** While a check is under way, the rows that did not change keep their marks. */
export function useMarks({ tables }: SheetModel): Marks {
  const [marks, setMarks] = useState<Marks>(new Map());
  const diagnostics = useSnapshot((snapshot) => snapshot.diagnostics);
  useEffect(() => {
    let isWanted = true;
    void whenCurrent(({ snapshot }) => {
      if (!isWanted) return;
      const next = markCells(tables, snapshot.diagnostics);
      setMarks((before) => (before.size + next.size === 0 ? before : next));
    });
    return () => {
      isWanted = false;
    };
  }, [tables, diagnostics]);
  return marks;
}
