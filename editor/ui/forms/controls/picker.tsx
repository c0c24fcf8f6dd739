import { Command } from "cmdk";
import { Check, ChevronDown, Plus } from "lucide-react";
import { useMemo, useState, type KeyboardEvent, type ReactNode } from "react";
import { foldName } from "#schemas";
import { Popover, countOf, useFieldLinks } from "../../kit/index.ts";
import { rank, simplify } from "../../palette/rank.ts";
import { inOneStep } from "./apply.ts";
import styles from "./controls.module.css";

const MOST_SHOWN = 60;

export interface PickerItem {
  value: string;
  label: string;
  detail?: string;
  picture?: ReactNode;
  /** Makes the thing that the item names, in the same undo step as the pick. */
  create?: () => void;
}

interface PickerProps<Item extends PickerItem> {
  label: string;
  value: string;
  /** How the value looks on the button, if not as itself. */
  shown?: Pick<PickerItem, "label" | "picture">;
  placeholder?: string;
  /** Called only when the list opens. */
  items: () => Item[];
  /** Items for a name that is not in the list. */
  others?: (typed: string) => Item[];
  onPick: (value: string, item: Item) => void;
}

const idOf = ({ value, label }: PickerItem): string => `${value} ${label}`.trim();

function Choices<Item extends PickerItem>(
  props: PickerProps<Item> & { typed: string; onType: (typed: string) => void },
): ReactNode {
  const { label, value, others, onPick, typed, onType } = props;
  const [items] = useState(props.items);
  const indexed = useMemo(
    () => items.map((entry) => ({ entry, keys: [simplify(entry.label), simplify(entry.value)] })),
    [items],
  );
  const found = rank(indexed, typed);
  const isNew = typed.trim() !== "" && found[0]?.grade !== 0;
  const extra = isNew && others ? others(typed.trim()) : [];
  const listed = typed ? found.map(({ item }) => item.entry) : items;
  const shown = [...listed.slice(0, MOST_SHOWN), ...extra];
  const isCurrent = (item: Item): boolean => foldName(item.value) === foldName(value);
  const current = typed ? undefined : shown.find(isCurrent);
  return (
    <Command
      label={`Find: ${label}`}
      defaultValue={current && idOf(current)}
      shouldFilter={false}
      loop
      className={styles.choices}
    >
      <Command.Input
        value={typed}
        onValueChange={onType}
        placeholder={others ? "Find, or type a new name" : "Find"}
        onFocus={({ target }) => target.setSelectionRange(typed.length, typed.length)}
        autoFocus
      />
      <Command.List label={label} hidden={shown.length === 0}>
        {shown.map((item) => (
          <Command.Item key={idOf(item)} value={idOf(item)} onSelect={() => onPick(item.value, item)}>
            {extra.includes(item) ? <Plus size={14} aria-hidden /> : item.picture}
            <span>{item.label}</span>
            {item.detail && <small>{item.detail}</small>}
            {isCurrent(item) && <Check size={14} aria-hidden />}
          </Command.Item>
        ))}
      </Command.List>
      {shown.length === 0 && <p>{typed ? "Nothing has that name." : "There are none yet."}</p>}
      {listed.length > MOST_SHOWN && <p>Type to find {countOf(listed.length - MOST_SHOWN, "other")}.</p>}
    </Command>
  );
}

/** A list with pictures and a search box. Typing on the button opens it. */
export function Picker<Item extends PickerItem>(props: PickerProps<Item>): ReactNode {
  const { label, value, shown, placeholder = "Choose…" } = props;
  const [typed, setTyped] = useState<string>();
  const text = shown?.label ?? value;
  function pick(picked: string, item: Item): void {
    setTyped(undefined);
    inOneStep(() => {
      props.onPick(picked, item);
      item.create?.();
    });
  }
  function startTyping(event: KeyboardEvent): void {
    const isLetter = /^[\p{L}\p{N}_]$/u.test(event.key);
    if (event.ctrlKey || event.metaKey || event.altKey || (!isLetter && event.key !== "ArrowDown")) return;
    event.preventDefault();
    setTyped((typed ?? "") + (isLetter ? event.key : ""));
  }
  const trigger = (
    <button
      type="button"
      {...useFieldLinks()}
      role="combobox"
      aria-label={label}
      className={styles.picker}
      data-empty={!text || undefined}
      onKeyDown={startTyping}
    >
      {shown?.picture}
      <span>{text || placeholder}</span>
      <ChevronDown size={14} aria-hidden />
    </button>
  );
  return (
    <Popover
      label={label}
      trigger={trigger}
      open={typed !== undefined}
      onOpenChange={(open) => setTyped(open ? "" : undefined)}
    >
      <Choices {...props} typed={typed ?? ""} onType={setTyped} onPick={pick} />
    </Popover>
  );
}
