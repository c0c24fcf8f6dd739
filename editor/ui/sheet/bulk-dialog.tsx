import { useState, type ReactNode } from "react";
import { readNumber } from "#language";
import { Field, FormDialog, Segmented, TextInput, countOf, showDialog } from "../kit/index.ts";
import { calculateEntries, mapArea } from "./blocks.ts";
import type { Area, BulkOperation, Entry, View } from "./blocks.ts";

const OPERATIONS = [
  { value: "set", label: "Set", field: "Set each to" },
  { value: "add", label: "Add", field: "Add to each" },
  { value: "scale", label: "Scale", field: "Multiply each by" },
] as const;

const HINT = "Cells without a number stay as they are, and a tag stays within its range.";

interface BulkProps {
  view: View;
  area: Area;
  close: (entries?: Entry[]) => void;
}

function BulkDialog({ view, area, close }: BulkProps): ReactNode {
  const [operation, setOperation] = useState<BulkOperation>("set");
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  function submit(): void {
    const amount = readNumber(text, ",");
    if (operation === "set") close(mapArea(area, () => text));
    else if (amount === undefined) setError("This has to be a number, such as 0.1 or -2.");
    else close(calculateEntries(view, area, operation, amount));
  }
  const { field } = OPERATIONS.find(({ value }) => value === operation)!;
  return (
    <FormDialog
      title={`Change ${countOf(area.xs.length * area.ys.length, "cell")}`}
      action="Change"
      onSubmit={submit}
      onClose={() => close()}
    >
      <div>
        <Segmented label="Operation" value={operation} options={OPERATIONS} onChange={setOperation} />
      </div>
      <Field label={field} error={error} hint={operation !== "set" && HINT}>
        <TextInput autoFocus value={text} onChange={setText} />
      </Field>
    </FormDialog>
  );
}

/** Asks how to set, add to or scale the cells of an area, and gives their new values. */
export function askForBulkEdit(view: View, { xs, ys }: Area): Promise<Entry[] | undefined> {
  const area = {
    xs: xs.filter((x) => !view.columns[x]?.isReadOnly),
    ys: ys.filter((y) => y < view.rows.length),
  };
  return showDialog<Entry[]>((close) => <BulkDialog view={view} area={area} close={close} />);
}
