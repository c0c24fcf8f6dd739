import { Command } from "cmdk";
import { Search } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import { Dialog, showDialog } from "../kit/index.ts";
import styles from "../palette/palette.module.css";
import { rank, simplify } from "../palette/rank.ts";

export interface Pickable<Value> {
  value: Value;
  title: string;
  note?: string;
  icon?: ReactNode;
}

interface PickerProps<Value> {
  question: string;
  choices: readonly Pickable<Value>[];
  close: (choice?: Pickable<Value>) => void;
}

const MOST_SHOWN = 50;

function Picker<Value>({ question, choices, close }: PickerProps<Value>): ReactNode {
  const [query, setQuery] = useState("");
  const entries = useMemo(
    () =>
      choices.map((choice, index) => ({
        choice,
        index,
        keys: [choice.title, choice.note ?? ""].map(simplify),
      })),
    [choices],
  );
  const found = rank(entries, query).slice(0, MOST_SHOWN);
  return (
    <Dialog title={question} width={520} bare onClose={() => close()}>
      <Command label={question} shouldFilter={false} vimBindings={false} loop>
        <div className={styles.field}>
          <Search size={16} aria-hidden />
          <Command.Input value={query} onValueChange={setQuery} placeholder={question} />
        </div>
        <Command.List
          className={styles.list}
          style={{ paddingTop: "var(--space-2)" }}
          hidden={found.length === 0}
        >
          {found.map(({ item: { choice, index } }) => (
            <Command.Item
              key={index}
              className={styles.item}
              value={String(index)}
              onSelect={() => close(choice)}
            >
              <span className={styles.icon}>{choice.icon}</span>
              <span className={styles.title}>{choice.title}</span>
              <span className={styles.note}>{choice.note}</span>
            </Command.Item>
          ))}
        </Command.List>
        {found.length === 0 && (
          <p role="status" className={styles.nothing}>
            Nothing is called that.
          </p>
        )}
      </Command>
    </Dialog>
  );
}

/** Asks for one of a list that may be thousands long, by typing part of it. */
export function pick<Value>(
  question: string,
  choices: readonly Pickable<Value>[],
): Promise<Pickable<Value> | undefined> {
  return showDialog<Pickable<Value>>((close) => (
    <Picker question={question} choices={choices} close={close} />
  ));
}
