import { Slot } from "radix-ui";
import { useState, type ChangeEvent, type ComponentProps, type KeyboardEvent, type ReactNode } from "react";
import { classNames } from "./class-names.ts";
import { useFieldLinks } from "./field.tsx";
import styles from "./input.module.css";

type TextElement = HTMLInputElement | HTMLTextAreaElement;

/** Give `onChange` to hear of every key, or `onCommit` to hear once, on Enter or on leaving. Escape gives up. */
interface Editable<Value> {
  value: Value;
  onChange?: (value: Value) => void;
  onCommit?: (value: Value) => void;
}

type Native<Tag extends "input" | "textarea"> = Omit<ComponentProps<Tag>, "value" | "onChange">;

interface DraftProps {
  value: string;
  "data-history"?: "project";
  onChange(event: ChangeEvent<TextElement>): void;
  onBlur(): void;
  onKeyDown(event: KeyboardEvent): void;
}

function useDraft({ value, onChange, onCommit }: Editable<string>): DraftProps {
  const [draft, setDraft] = useState<string>();
  function commit(): void {
    if (draft !== undefined && draft !== value) onCommit?.(draft);
    setDraft(undefined);
  }
  return {
    value: draft ?? value,
    // With nothing half typed, Undo in this field means the project's history.
    "data-history": onCommit && draft === undefined ? "project" : undefined,
    onChange(event) {
      if (onCommit) setDraft(event.target.value);
      onChange?.(event.target.value);
    },
    onBlur: commit,
    onKeyDown(event) {
      if (!onCommit || event.nativeEvent.isComposing) return;
      if (event.key === "Escape") setDraft(undefined);
      if (event.key !== "Enter" || event.shiftKey) return;
      if (event.target instanceof HTMLTextAreaElement) event.preventDefault();
      commit();
    },
  };
}

export function TextInput(props: Native<"input"> & Editable<string>): ReactNode {
  const { value, onChange, onCommit, className, ...rest } = props;
  const draft = useDraft({ value, onChange, onCommit });
  return (
    <Slot.Root {...useFieldLinks()} {...draft}>
      <input autoComplete="off" className={classNames(styles.input, className)} {...rest} />
    </Slot.Root>
  );
}

/** Grows with its text. */
export function TextArea(props: Native<"textarea"> & Editable<string>): ReactNode {
  const { value, onChange, onCommit, className, ...rest } = props;
  const draft = useDraft({ value, onChange, onCommit });
  return (
    <Slot.Root {...useFieldLinks()} {...draft}>
      <textarea rows={1} className={classNames(styles.input, styles.area, className)} {...rest} />
    </Slot.Root>
  );
}

/** An empty field is `undefined`. */
export function NumberInput(props: Native<"input"> & Editable<number | undefined>): ReactNode {
  const { value, onChange, onCommit, ...rest } = props;
  const read = (text: string): number | undefined => (text === "" ? undefined : Number(text));
  return (
    <TextInput
      type="number"
      {...rest}
      value={String(value ?? "")}
      onChange={onChange && ((text) => onChange(read(text)))}
      onCommit={onCommit && ((text) => onCommit(read(text)))}
    />
  );
}
