import { ChevronDown, Columns3, Search } from "lucide-react";
import { useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from "react";
import { lineOf } from "#language";
import {
  Button,
  Column,
  ContextMenu,
  IconButton,
  Menu,
  Spacer,
  TextInput,
  Toolbar,
  attempt,
} from "../kit/index.ts";
import { canEdit, select, showPanel } from "../state/index.ts";
import { useSharedCells } from "../team/cells.ts";
import { copyText, fillEntries, mapArea, pasteEntries } from "./blocks.ts";
import type { Entry, View } from "./blocks.ts";
import { gridCell, gridColumns, headingProblem } from "./cells.ts";
import { Footer } from "./footer.tsx";
import { writeEntries, writeTyped } from "./gestures.ts";
import { Grid } from "./grid.tsx";
import type { GridHandle, GridSelection } from "./grid-types.ts";
import { useSheetLayout } from "./layout.ts";
import type { Marks } from "./marks.ts";
import { groupItems, sheetMenu } from "./menu.ts";
import styles from "./sheet.module.css";
import type { SheetProps, SheetTraits } from "./traits.ts";
import { useFollowSelection } from "./use-follow-selection.ts";
import { useMarks, useView } from "./use-view.ts";

const PLAIN: SheetTraits = {};
const FILTER_HELP = "Words to look for, or conditions such as: darkness > 0.5  pos = noun  categories: night";

/** For what no cell can show. */
function Banner({ view, marks }: { view: View; marks: Marks }): ReactNode {
  const broken = [...view.model.tables].find(([, { problems }]) => problems.length > 0);
  const problem = broken ? { ...broken[1].problems[0]!, file: broken[0] } : headingProblem(view, marks, "");
  if (!problem) return null;
  const line = lineOf(view.model.tables.get(problem.file)!.text, problem.from);
  function editAsText(): void {
    select({ file: problem!.file, range: { from: problem!.from, to: problem!.to } }, "sheet");
    showPanel("script", { focus: true });
  }
  return (
    <div role="alert" className={styles.banner}>
      <span>
        {problem.file}, line {line}: {problem.message}
      </span>
      <Button size="small" onClick={editAsText}>
        Edit as text
      </Button>
    </div>
  );
}

function OpenSheet({ files, traits = PLAIN, leading, trailing }: SheetProps): ReactNode {
  const [layout, changeLayout] = useSheetLayout(files.join("\n"));
  const view = useView(files, traits, layout);
  const marks = useMarks(view.model);
  const grid = useRef<GridHandle>(null);
  const frame = useRef<HTMLDivElement>(null);
  const [selection, setSelection] = useState<GridSelection>();
  const [isFinding, setFinding] = useState(false);
  const [isReady, setReady] = useState(false);
  const context = { view, selection, layout, changeLayout };
  useFollowSelection(context, grid, isReady);

  const columns = useMemo(() => gridColumns(view, marks, layout), [view, marks, layout]);
  const visitorAt = useSharedCells(view, selection);
  const cellAt = useCallback(
    (x: number, y: number) => ({ ...gridCell(view, marks, x, y), visitor: visitorAt(x, y) }),
    [view, marks, visitorAt],
  );
  const write = (entries: () => Entry[]): void => attempt(() => writeEntries(view, entries()));
  const clear = (): void => selection && write(() => mapArea(selection, () => ""));
  const menu = (): ReturnType<typeof sheetMenu> => sheetMenu({ ...context, grid: grid.current! });

  // With a canvas in focus, a browser sends the clipboard's events to the document.
  useEffect(() => {
    function onClipboard(event: ClipboardEvent): void {
      const focused = document.activeElement;
      if (
        !selection ||
        !event.clipboardData ||
        !frame.current?.contains(focused) ||
        !focused?.closest("canvas")
      )
        return;
      event.preventDefault();
      const pasted = event.clipboardData.getData("text/plain");
      if (event.type !== "paste") event.clipboardData.setData("text/plain", copyText(view, selection));
      else if (pasted !== "") write(() => pasteEntries(view, selection, pasted));
      if (event.type === "cut") clear();
    }
    const stop = new AbortController();
    for (const type of ["copy", "cut", "paste"] as const) document.addEventListener(type, onClipboard, stop);
    return () => stop.abort();
  });

  return (
    <Column
      className={styles.sheet}
      onKeyDownCapture={(event) => {
        if (event.key.toLowerCase() !== "f" || event.shiftKey || !(event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        setFinding(true);
      }}
    >
      <Toolbar label="Sheet">
        {leading}
        <TextInput
          type="search"
          aria-label="Filter the rows"
          placeholder="Filter"
          title={FILTER_HELP}
          className={styles.filter}
          value={layout.query}
          onChange={(query) => changeLayout({ query })}
        />
        <IconButton icon={Search} label="Find" shortcut="Mod+F" onClick={() => setFinding(!isFinding)} />
        {groupItems(context).length > 0 && (
          <Menu items={groupItems(context)}>
            <IconButton icon={Columns3} label="Show or hide columns" />
          </Menu>
        )}
        <Menu items={menu}>
          <Button variant="quiet" disabled={!canEdit() && !selection}>
            {canEdit() ? "Edit" : "View"} <ChevronDown size={14} aria-hidden />
          </Button>
        </Menu>
        <Spacer />
        {trailing}
      </Toolbar>
      <Banner view={view} marks={marks} />
      <ContextMenu items={menu}>
        <div ref={frame} className={styles.grid}>
          <Grid
            ref={grid}
            columns={columns}
            rowCount={view.rows.length + (traits.hasFixedRows ? 0 : 1)}
            frozen={Math.min(layout.frozen, columns.length)}
            cellAt={cellAt}
            isFinding={isFinding}
            onReady={() => setReady(true)}
            onFindClose={() => {
              setFinding(false);
              grid.current?.focus();
            }}
            onSelect={setSelection}
            onEdit={(x, y, value, before) => attempt(() => writeTyped(view, { x, y, value }, before))}
            onClear={clear}
            onFill={(source, target) => write(() => fillEntries(view, source, target))}
            onResize={(column, width) => changeLayout({ widths: { ...layout.widths, [column]: width } })}
          />
        </div>
      </ContextMenu>
      <Footer view={view} marks={marks} selection={selection} />
    </Column>
  );
}

/** A spreadsheet on CSV files of the project. Every gesture is an edit of their text. */
export function Sheet(props: SheetProps): ReactNode {
  return <OpenSheet key={props.files.join("\n")} {...props} />;
}
