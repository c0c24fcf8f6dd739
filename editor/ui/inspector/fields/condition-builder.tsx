import { Plus, X } from "lucide-react";
import { useRef, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { readCondition, writeCondition, type Condition, type ConditionGroup } from "#edits";
import { useDraft } from "../../forms/controls/use-draft.ts";
import { Button, IconButton, Segmented, Spacer } from "../../kit/index.ts";
import { ConditionTest, EMPTY_TEST } from "./condition-test.tsx";
import styles from "./fields.module.css";
import { FormulaField } from "./value-field.tsx";

const JOINS = [
  { value: "and", label: "All of these" },
  { value: "or", label: "Any of these" },
] as const;

interface PartProps<Part> {
  part: Part;
  onChange: (next: Condition) => void;
}

function Item({ part, onChange }: PartProps<Condition>): ReactNode {
  if (part.kind === "test") return <ConditionTest test={part} onChange={onChange} />;
  if (part.kind === "group")
    return <Group label="Group of conditions" part={part} onChange={onChange} isInner />;
  return (
    <FormulaField
      label="Formula"
      type="boolean"
      placeholder="day - mara.last_seen > 7"
      value={part.text}
      onChange={(text) => onChange({ kind: "formula", text })}
    />
  );
}

interface GroupProps extends PartProps<ConditionGroup> {
  label: string;
  addLabel?: string;
  isInner?: boolean;
  /** Its last item cannot be removed. */
  required?: boolean;
}

function Group({ part, onChange, label, addLabel = "Condition", isInner, required }: GroupProps): ReactNode {
  const { items, join } = part;
  const element = useRef<HTMLDivElement>(null);
  const setItems = (next: Condition[]): void => onChange({ ...part, items: next });
  const focus = (selector: string): void => element.current?.querySelector<HTMLElement>(selector)?.focus();
  function add(item: Condition): void {
    flushSync(() => setItems([...items, item]));
    focus(":scope > div:nth-last-child(2) [role=combobox]");
  }
  function remove(index: number): void {
    setItems(items.toSpliced(index, 1));
    focus(":scope > div:last-child > button");
  }
  const inner: Condition = {
    kind: "group",
    join: join === "and" ? "or" : "and",
    items: [EMPTY_TEST, EMPTY_TEST],
  };
  return (
    <div ref={element} role="group" aria-label={label} className={styles.group} data-inner={isInner}>
      {items.map((item, index) => (
        <div key={index} className={styles.item}>
          <Item part={item} onChange={(next) => setItems(items.with(index, next))} />
          {(!required || items.length > 1) && (
            <IconButton icon={X} size="small" label="Remove this condition" onClick={() => remove(index)} />
          )}
        </div>
      ))}
      <div className={styles.groupFoot}>
        <Button
          variant="quiet"
          size="small"
          icon={Plus}
          aria-label={`Add a ${addLabel.toLowerCase()}`}
          onClick={() => add(EMPTY_TEST)}
        >
          {addLabel}
        </Button>
        {items.length > 0 && !isInner && (
          <Button
            variant="quiet"
            size="small"
            icon={Plus}
            aria-label="Add a group"
            onClick={() => add(inner)}
          >
            Group
          </Button>
        )}
        <Spacer />
        {items.length > 1 && (
          <Segmented
            label="Which must hold"
            value={join}
            options={JOINS}
            onChange={(next) => onChange({ ...part, join: next })}
          />
        )}
      </div>
    </div>
  );
}

interface ConditionBuilderProps extends Pick<GroupProps, "label" | "addLabel" | "required"> {
  /** Script text, or "" for no condition. Rows that are not filled in yet are no part of it. */
  value: string;
  onChange: (value: string) => void;
}

export function ConditionBuilder({ value, onChange, ...rest }: ConditionBuilderProps): ReactNode {
  const stored = readCondition(value);
  const [group, setGroup] = useDraft(
    value,
    rest.required && !value ? { ...stored, items: [EMPTY_TEST] } : stored,
  );
  function change(next: Condition): void {
    if (next.kind === "group") setGroup(next);
    const text = writeCondition(next);
    if (text !== writeCondition(stored)) onChange(text);
  }
  return <Group {...rest} part={group} onChange={change} />;
}
