import { Command } from "cmdk";
import { Search } from "lucide-react";
import { useMemo, useRef, useState, type ReactNode } from "react";
import { Dialog, attempt, formatNumber, showDialog } from "../kit/index.ts";
import { commandEntries, fileEntries, nodeEntries, type Entry } from "./entries.tsx";
import styles from "./palette.module.css";
import { rank } from "./rank.ts";

type Mode = "everything" | "places";

const MOST_PLACES = 30;

function Item({ entry, onChoose }: { entry: Entry; onChoose: (entry: Entry) => void }): ReactNode {
  const { icon, note, end } = entry.decorate();
  return (
    <Command.Item className={styles.item} value={entry.id} onSelect={() => onChoose(entry)}>
      <span className={styles.icon}>{icon}</span>
      <span className={styles.title}>{entry.title}</span>
      <span className={styles.note}>{note}</span>
      <span className={styles.end}>{end}</span>
    </Command.Item>
  );
}

function Palette({ mode, close }: { mode: Mode; close: (entry?: Entry) => void }): ReactNode {
  const [query, setQuery] = useState("");
  const [sources] = useState(() => [
    { heading: "Commands", entries: mode === "everything" ? commandEntries() : [], most: Infinity },
    { heading: "Scenes", entries: nodeEntries(), most: MOST_PLACES },
    { heading: "Files", entries: fileEntries(), most: MOST_PLACES },
  ]);
  const groups = useMemo(
    () =>
      sources
        .map((source) => ({ ...source, found: rank(source.entries, query) }))
        .filter(({ found }) => found.length > 0)
        .sort((a, b) => a.found[0]!.grade - b.found[0]!.grade),
    [sources, query],
  );
  const list = useRef<HTMLDivElement>(null);
  function search(typed: string): void {
    setQuery(typed);
    // After cmdk, which scrolls to where the entry that was selected has gone.
    requestAnimationFrame(() => list.current?.scrollTo(0, 0));
  }

  const title = mode === "everything" ? "Command palette" : "Go to a scene";
  return (
    <Dialog title={title} width={600} bare onClose={() => close()}>
      <Command label={title} shouldFilter={false} vimBindings={false} loop>
        <div className={styles.field}>
          <Search size={16} aria-hidden />
          <Command.Input
            value={query}
            onValueChange={search}
            placeholder={
              mode === "everything" ? "Type a command, a scene or a file" : "Type a scene or a file"
            }
          />
        </div>
        <Command.List ref={list} className={styles.list} hidden={groups.length === 0}>
          {groups.map(({ heading, found, most }) => (
            <Command.Group
              key={heading}
              heading={
                found.length > most ? `${heading} (${most} of ${formatNumber(found.length)})` : heading
              }
            >
              {found.slice(0, most).map(({ item }) => (
                <Item key={item.id} entry={item} onChoose={close} />
              ))}
            </Command.Group>
          ))}
        </Command.List>
        {groups.length === 0 && (
          <p role="status" className={styles.nothing}>
            Nothing is called that.
          </p>
        )}
      </Command>
    </Dialog>
  );
}

export async function openPalette(mode: Mode): Promise<void> {
  const entry = await showDialog<Entry>((close) => <Palette mode={mode} close={close} />);
  if (entry) attempt(entry.run);
}
