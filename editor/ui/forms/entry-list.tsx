import { Pencil, Plus, Trash2 } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import type { RenameKind } from "#edits";
import { Button, Hint, IconButton, Spacer, VirtualList, attempt } from "../kit/index.ts";
import { askToRename } from "../script/rename.ts";
import { askToDelete } from "./delete-entry.tsx";
import styles from "./forms.module.css";

interface EntryListProps {
  kind: Extract<RenameKind, "variable" | "stat" | "character">;
  label: string;
  names: readonly string[];
  /** Asks for a new entry, and gives its name. */
  onAdd: () => Promise<string | undefined>;
  row: (name: string) => ReactNode;
  form: (name: string) => ReactNode;
  empty: (addButton: ReactNode) => ReactNode;
}

/** Named things in a list, with the form of the chosen one beside it. */
export function EntryList({ kind, label, names, onAdd, row, form, empty }: EntryListProps): ReactNode {
  const [chosen, setChosen] = useState({ name: "", index: 0 });
  // An entry that was renamed or deleted leaves the choice at its place in the list.
  const index = names.includes(chosen.name)
    ? names.indexOf(chosen.name)
    : Math.min(chosen.index, names.length - 1);
  const name = names[index];
  const page = useRef<HTMLDivElement>(null);
  const choose = (next: number): void => setChosen({ name: names[next]!, index: next });
  async function add(): Promise<void> {
    const added = await onAdd();
    if (added === undefined) return;
    flushSync(() => setChosen({ name: added, index: names.length }));
    page.current?.querySelector<HTMLElement>("input, select")?.focus();
  }
  const addButton = (
    <Button icon={Plus} variant={name ? "default" : "primary"} data-autofocus onClick={() => attempt(add)}>
      Add a {kind}
    </Button>
  );
  if (name === undefined) return empty(addButton);
  return (
    <div className={styles.entries}>
      <div className={styles.side}>
        {addButton}
        <VirtualList
          role="listbox"
          label={label}
          count={names.length}
          rowHeight={34}
          active={index}
          onActive={choose}
          onOpen={choose}
          row={(at) => ({ className: styles.entry, children: row(names[at]!) })}
        />
      </div>
      <div key={name} ref={page} className={styles.page}>
        <div className={styles.heading}>
          <h2>{name}</h2>
          {kind === "character" && <Hint>in scripts</Hint>}
          <Spacer />
          <Button size="small" icon={Pencil} onClick={() => attempt(() => askToRename(kind, name))}>
            Rename
          </Button>
          <IconButton
            icon={Trash2}
            label={`Delete ${name}`}
            onClick={() => attempt(() => askToDelete(kind, name))}
          />
        </div>
        {form(name)}
      </div>
    </div>
  );
}
