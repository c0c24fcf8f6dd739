import { useEffect, useRef, useState, type ReactNode } from "react";
import { writeDirective, type Arguments } from "#edits";
import { NodePicker } from "../../forms/controls/pickers.tsx";
import { Button } from "../../kit/index.ts";
import { DirectiveFields } from "../fields/directive-fields.tsx";
import { addBeat, createNode } from "../state/actions.ts";
import { useInspector, type InspectorState } from "../state/store.ts";
import styles from "./beats.module.css";

/** A beat that reaches the script only once it is complete. */
export function NewBeat({ spot, kind }: NonNullable<InspectorState["draft"]>): ReactNode {
  const [values, setValues] = useState<Arguments>({});
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector<HTMLElement>("button, input, select, textarea")?.focus(), []);
  const script = kind === "jump" ? values.target && `-> ${values.target}` : writeDirective(kind, values);
  const title = kind === "jump" ? "Go to a scene" : kind.label;
  const cancel = (): void => useInspector.setState({ draft: undefined, focus: "row" });
  return (
    <form
      ref={form}
      className={styles.newBeat}
      aria-label={`New beat: ${title}`}
      onKeyDown={({ key, currentTarget, target }) =>
        key === "Escape" && currentTarget.contains(target as Node) && cancel()
      }
      onSubmit={(event) => {
        event.preventDefault();
        const hasMistake = event.currentTarget.querySelector("[aria-invalid=true]");
        if (script && !hasMistake) addBeat(spot, script, kind !== "jump" && kind.hasBody ? "form" : "row");
      }}
    >
      <strong>{title}</strong>
      {kind === "jump" ? (
        <NodePicker
          label="Scene"
          withEnding
          value={values.target ?? ""}
          onChange={(target) => setValues({ target })}
          onCreate={createNode}
        />
      ) : (
        <DirectiveFields directive={kind} values={values} onChange={setValues} />
      )}
      <div className={styles.formFoot}>
        <Button variant="primary" size="small" type="submit" disabled={!script}>
          Add
        </Button>
        <Button size="small" onClick={cancel}>
          Cancel
        </Button>
      </div>
    </form>
  );
}
