import { LOCALE_COLUMNS, rowKey } from "#compiler";
import type { SourceText } from "#compiler";
import { contextOf, speakerName, statusOf } from "#edits";
import { escapeFormula, foldColumn, unescapeFormula } from "#language";
import type { ColumnTraits, SheetTraits } from "../sheet/index.ts";
import { getSnapshot } from "../state/index.ts";

type Cells = (column: string) => string;

const STORED = new Map<string, ColumnTraits>([
  ["id", { isHidden: true }],
  [
    "translation",
    { order: -3, width: 225, wraps: true, menu: [], hint: "Leave it empty, and the original plays." },
  ],
  [
    "source",
    {
      order: 1,
      width: 225,
      wraps: true,
      isReadOnly: true,
      hint: "The original as it was when it was translated.",
    },
  ],
]);

/** Shows a locale's file beside the story as it is now. */
export function localeTraits(texts: readonly SourceText[]): SheetTraits {
  const byKey = new Map(texts.map((text) => [rowKey(text.id), text]));
  const plain = (cell: Cells, column: string): string => unescapeFormula(cell(column).trim());
  const textOf = (cell: Cells): SourceText | undefined => byKey.get(rowKey(plain(cell, "id")));
  const from =
    (show: (text: SourceText, cell: Cells) => string, otherwise = "") =>
    (cell: Cells): string => {
      const text = textOf(cell);
      return text ? show(text, cell) : otherwise;
    };
  const status = ({ source }: SourceText, cell: Cells): string =>
    statusOf(source, { source: plain(cell, "source"), translation: plain(cell, "translation") });
  const presentSource = (cell: Cells): Record<string, string> => {
    const text = textOf(cell);
    return text ? { source: escapeFormula(text.source) } : {};
  };
  return {
    key: "id",
    rowName: "text",
    hasFixedRows: true,
    columns: LOCALE_COLUMNS,
    describe: (column) => STORED.get(foldColumn(column)) ?? {},
    live: [
      {
        title: "speaker",
        order: -6,
        width: 110,
        wraps: true,
        value: from((text) => speakerName(getSnapshot(), text)),
      },
      { title: "original", order: -5, width: 225, wraps: true, value: from(({ source }) => source) },
      {
        title: "status",
        order: -2,
        width: 62,
        hint: "Stale: the original has changed. Unused: its line is gone.",
        value: from(status, "unused"),
      },
      {
        title: "context",
        order: -1,
        width: 160,
        wraps: true,
        value: from((text) => contextOf(getSnapshot(), text)),
      },
    ],
    alongWith: (column, cell) => (column === "translation" ? presentSource(cell) : {}),
    rowActions: [{ label: "Mark as up to date", cells: presentSource }],
  };
}
