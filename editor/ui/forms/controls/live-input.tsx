import { useId, type ComponentProps, type ReactNode } from "react";
import { TextArea, TextInput } from "../../kit/index.ts";
import { asTyping } from "./apply.ts";
import styles from "./controls.module.css";
import { useDraft } from "./use-draft.ts";

interface LiveInputProps extends Pick<
  ComponentProps<"input">,
  "aria-label" | "autoFocus" | "placeholder" | "inputMode" | "spellCheck" | "className"
> {
  value: string;
  onChange: (value: string) => void;
  /** Says what is wrong with a text. Such a text stays in the field and is not passed on. */
  check?: (text: string) => string | undefined;
  multiline?: boolean;
}

/** A field that writes to the project on every key. */
export function LiveInput({ value, onChange, check, multiline, ...rest }: LiveInputProps): ReactNode {
  const [text, setText] = useDraft(value, value);
  const errorId = useId();
  const error = text === value ? undefined : check?.(text.trim());
  function change(typed: string): void {
    setText(typed);
    if (!check?.(typed.trim())) asTyping(() => onChange(typed.trim()));
  }
  const Input = multiline ? TextArea : TextInput;
  return (
    <div className={styles.live}>
      <Input
        {...rest}
        {...(error ? { "aria-invalid": true, "aria-describedby": errorId } : { "data-history": "project" })}
        value={text}
        onChange={change}
      />
      {error && (
        <p id={errorId} className={styles.error} role="status">
          {error}
        </p>
      )}
    </div>
  );
}
