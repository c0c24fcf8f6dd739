import { BookOpen, Pencil, Plus, Trash2 } from "lucide-react";
import { useMemo, useState, type KeyboardEvent, type ReactNode } from "react";
import {
  Button,
  Column,
  ContextMenu,
  EmptyState,
  VirtualList,
  attempt,
  type MenuItem,
} from "../kit/index.ts";
import { askToRename } from "../script/rename.ts";
import { menuItemsFor } from "../shell/command-controls.tsx";
import {
  canEdit,
  getSnapshot,
  reveal,
  runCommand,
  select,
  useSelection,
  useSnapshot,
} from "../state/index.ts";
import { askToAddChapter, askToDeleteChapter, askToRenameChapter } from "./chapter-actions.ts";
import styles from "./outline.module.css";
import { ChapterContent, NodeContent } from "./row-content.tsx";
import { rowsOf, structureOf, type Row } from "./rows.ts";

/** A story with more nodes than this starts with its chapters closed. */
const MOST_SHOWN_AT_FIRST = 200;

const addChapter = (): void => attempt(askToAddChapter);

function renameNode(id: string): void {
  attempt(() => askToRename("scene", id));
}

/** The commands act on the selection, which follows the active row. */
function actionsOn({ file, node }: Row): MenuItem[] {
  if (node) {
    return [
      { label: "Rename…", icon: Pencil, shortcut: "F2", disabled: !canEdit(), run: () => renameNode(node) },
      ...menuItemsFor("preview.from-here", "map.duplicate", "map.move", "map.delete").map((item) => ({
        ...item,
        shortcut: undefined,
      })),
    ];
  }
  return [
    { label: "New chapter…", icon: Plus, run: addChapter },
    { label: "Rename chapter…", icon: Pencil, run: () => askToRenameChapter(file) },
    {
      label: "Delete chapter…",
      icon: Trash2,
      danger: true,
      run: () => askToDeleteChapter(file),
    },
  ].map((item) => ({ ...item, disabled: !canEdit() }));
}

export function Outline(): ReactNode {
  const structure = useSnapshot((snapshot) => ({ chapters: structureOf(snapshot.chapters) })).chapters;
  const node = useSelection((selection) => selection.nodes[0]);
  const file = useSelection((selection) => selection.file);
  const [isOpenAtFirst] = useState(() => getSnapshot().nodes.size <= MOST_SHOWN_AT_FIRST);
  const [opened, setOpened] = useState<ReadonlyMap<string, boolean>>(new Map());
  const setOpen = (chapter: string, isOpen: boolean): void => setOpened(new Map(opened).set(chapter, isOpen));

  // The keyboard can rest on a chapter's row without moving the selection.
  const [cursor, setCursor] = useState<{ file?: string; node?: string }>({});
  const [followed, setFollowed] = useState<typeof cursor>({});
  if (followed.file !== file || followed.node !== node) {
    setFollowed({ file, node });
    setCursor({ file, node });
    if (file && node) setOpen(file, true);
  }

  const rows = useMemo(
    () => rowsOf(structure, (chapter) => opened.get(chapter) ?? isOpenAtFirst),
    [structure, opened, isOpenAtFirst],
  );
  const active = rows.findIndex((row) => row.node === cursor.node && row.file === cursor.file);

  function moveTo(index: number): void {
    const row = rows[index]!;
    setCursor(row);
    if (row.node) select({ node: row.node }, "outline");
  }

  function open(index: number, by: "pointer" | "keyboard"): void {
    const row = rows[index]!;
    if (row.node) reveal({ node: row.node }, "outline", { focus: by === "keyboard" });
    else if (row.size === 0) reveal({ file: row.file, line: 1 }, "outline");
    else setOpen(row.file, !row.isOpen);
  }

  function handleKey(event: KeyboardEvent): void {
    const row = rows[active];
    if (!row || (!canEdit() && ["F2", "Delete"].includes(event.key))) return;
    if (event.key === "ArrowLeft" && row.node) setCursor({ file: row.file });
    else if (event.key === "F2" && row.node) renameNode(row.node);
    else if (event.key === "Delete" && row.node) runCommand("map.delete");
    else if (row.node) return;
    else if (event.key === "ArrowLeft") setOpen(row.file, false);
    else if (event.key === "ArrowRight" && row.isOpen && row.size) moveTo(active + 1);
    else if (event.key === "ArrowRight") setOpen(row.file, true);
    else if (event.key === "F2") attempt(() => askToRenameChapter(row.file));
    else if (event.key === "Delete") attempt(() => askToDeleteChapter(row.file));
    else return;
    event.preventDefault();
  }

  if (rows.length === 0) {
    return (
      <EmptyState
        icon={BookOpen}
        title="No chapters yet"
        action={<Button onClick={addChapter}>Add a chapter</Button>}
      >
        The outline lists your chapters and their scenes.
      </EmptyState>
    );
  }
  return (
    <Column>
      <ContextMenu items={() => actionsOn(rows[active] ?? rows[0]!)}>
        <Column className={styles.tree}>
          <VirtualList
            role="tree"
            label="Chapters and scenes"
            data-autofocus
            count={rows.length}
            rowHeight={26}
            active={active}
            onActive={moveTo}
            onOpen={open}
            onKeyDown={handleKey}
            row={(index) => {
              const row = rows[index]!;
              return {
                className: row.node ? styles.node : styles.chapter,
                "aria-level": row.node ? 2 : 1,
                "aria-posinset": row.position,
                "aria-setsize": row.siblings,
                "aria-expanded": row.isOpen,
                children: row.node ? <NodeContent id={row.node} /> : <ChapterContent row={row} />,
              };
            }}
          />
        </Column>
      </ContextMenu>
      <Button
        disabled={!canEdit()}
        variant="quiet"
        size="small"
        icon={Plus}
        className={styles.add}
        onClick={addChapter}
      >
        New chapter
      </Button>
    </Column>
  );
}
