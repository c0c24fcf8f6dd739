import { useState, type ReactNode } from "react";
import type { Value, Variable } from "#schemas";
import { Checkbox, Field, FormDialog, TextInput, showDialog } from "../../kit/index.ts";
import { usePreview } from "../../preview/preview-state.ts";
import { getSnapshot } from "../../state/index.ts";
import styles from "../board.module.css";
import { playedSoFar, saveTest } from "./route-files.ts";

interface Answer {
  name: string;
  expectations: string[];
}

function conditionFor({ name, type }: Variable, value: Value): string {
  if (type === "boolean") return value ? name : `not ${name}`;
  return `${name} == ${type === "text" ? JSON.stringify(value) : String(value)}`;
}

function RecordDialog({ offered, close }: { offered: Answer; close: (answer?: Answer) => void }): ReactNode {
  const [name, setName] = useState(offered.name);
  const [expectations, setExpectations] = useState<string[]>([]);
  return (
    <FormDialog
      title="Record a route test"
      description="The test makes the choices that you made in the preview, and expects to arrive where you are now."
      onClose={() => close()}
      action="Save the test"
      canSubmit={name.trim() !== ""}
      onSubmit={() => close({ name: name.trim(), expectations })}
    >
      <Field label="Name">
        <TextInput value={name} maxLength={60} onChange={setName} />
      </Field>
      {offered.expectations.length > 0 && (
        <fieldset className={styles.checks}>
          <legend>Also expect</legend>
          {offered.expectations.map((condition) => (
            <Checkbox
              key={condition}
              label={condition}
              checked={expectations.includes(condition)}
              onChange={(isOn) =>
                setExpectations(
                  isOn ? [...expectations, condition] : expectations.filter((other) => other !== condition),
                )
              }
            />
          ))}
        </fieldset>
      )}
    </FormDialog>
  );
}

export async function recordTest(): Promise<void> {
  const start = playedSoFar();
  const { values, place } = usePreview.getState().position!;
  const { program, nodes } = getSnapshot();
  const changed = program.variables.filter(({ name, start: first }) => (values[name] ?? first) !== first);
  const offered = {
    name: `To ${nodes.get(place.node)?.name.replaceAll("_", " ")}`,
    expectations: changed.map((variable) => conditionFor(variable, values[variable.name]!)),
  };
  const answer = await showDialog<Answer>((close) => <RecordDialog offered={offered} close={close} />);
  if (answer) await saveTest(answer.name, start, answer.expectations);
}
