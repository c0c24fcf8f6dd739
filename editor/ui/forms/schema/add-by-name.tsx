import { Plus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { IconButton, TextInput } from "../../kit/index.ts";
import styles from "./schema.module.css";

interface AddByNameProps {
  /** What it is added to. */
  label: string;
  placeholder?: string;
  /** Commas are part of what is added, as in a line of verse. Otherwise they part several names. */
  isProse?: boolean;
  /** Adds them all, or says why it cannot. */
  onAdd: (names: string[]) => string | undefined;
}

export function AddByName({ label, placeholder = "Add one", isProse, onAdd }: AddByNameProps): ReactNode {
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  function add(): void {
    const names = (isProse ? [text] : text.split(/[,、，]/)).map((name) => name.trim()).filter(Boolean);
    const problem = names.length === 0 ? "Type it here first." : onAdd([...new Set(names)]);
    setError(problem);
    if (!problem) setText("");
  }
  return (
    <div className={styles.adder}>
      <TextInput
        aria-label={`New in ${label}`}
        aria-invalid={error !== undefined}
        placeholder={placeholder}
        value={text}
        onChange={(typed) => {
          setText(typed);
          setError(undefined);
        }}
        onKeyDown={({ key, nativeEvent }) => key === "Enter" && !nativeEvent.isComposing && add()}
      />
      <IconButton icon={Plus} label={`Add to ${label}`} onClick={add} />
      {error && <p role="alert">{error}</p>}
    </div>
  );
}
