import { useState, type ReactNode } from "react";
import type { AuditItem } from "#analysis";
import { Button, Checkbox, Field, FormDialog, NumberInput, TextInput, showDialog } from "../../kit/index.ts";
import styles from "../board.module.css";
import { editPlan, saveItem, type ItemDetails } from "./actions.ts";

const MOST_OFFERED = 100;

interface ItemDialogProps {
  item?: AuditItem;
  others: readonly AuditItem[];
  close: (answer?: ItemDetails | "remove") => void;
}

function ItemDialog({ item, others, close }: ItemDialogProps): ReactNode {
  const [title, setTitle] = useState(item?.title ?? "");
  const [words, setWords] = useState(item?.target);
  const [after, setAfter] = useState(item?.after ?? []);
  const [filter, setFilter] = useState("");
  const matching = others.filter((other) => other.title.toLowerCase().includes(filter.toLowerCase()));
  return (
    <FormDialog
      title={item ? "Change the plan" : "Plan an item"}
      action="Save"
      canSubmit={title.trim() !== ""}
      aside={item?.key !== undefined && <Button onClick={() => close("remove")}>Remove from the plan</Button>}
      onSubmit={() => close({ title: title.trim(), words, after })}
      onClose={() => close()}
    >
      <Field label="Title" hint={item ? undefined : "Work still to be done, or the name of a scene."}>
        <TextInput value={title} onChange={setTitle} />
      </Field>
      <Field label="Target in words">
        <NumberInput value={words} min={1} step={1} onChange={setWords} />
      </Field>
      {others.length > 0 && (
        <fieldset className={styles.checks}>
          <legend>Comes after</legend>
          {others.length > MOST_OFFERED && (
            <TextInput
              type="search"
              aria-label="Filter"
              placeholder="Filter"
              value={filter}
              onChange={setFilter}
            />
          )}
          {matching.slice(0, MOST_OFFERED).map(({ id, title: label }) => (
            <Checkbox
              key={id}
              label={label}
              checked={after.includes(id)}
              onChange={(isOn) => setAfter(isOn ? [...after, id] : after.filter((other) => other !== id))}
            />
          ))}
        </fieldset>
      )}
    </FormDialog>
  );
}

export async function editItem(items: readonly AuditItem[], item?: AuditItem): Promise<void> {
  const others = items.filter((other) => other !== item);
  const answer = await showDialog<ItemDetails | "remove">((close) => (
    <ItemDialog item={item} others={others} close={close} />
  ));
  if (answer === "remove") await editPlan({ path: ["items", item!.key!], value: undefined });
  else if (answer) await saveItem(answer, item);
}
