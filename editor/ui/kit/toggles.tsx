import { ToggleGroup } from "radix-ui";
import { use, type ReactNode } from "react";
import { FieldsLocked } from "./field.tsx";
import styles from "./input.module.css";
import type { Choice } from "./select.tsx";

interface ToggleProps {
  label: ReactNode;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
}

export function Checkbox({ label, onChange, ...rest }: ToggleProps): ReactNode {
  return (
    <label className={styles.toggle}>
      <input
        type="checkbox"
        disabled={use(FieldsLocked)}
        onChange={(event) => onChange(event.target.checked)}
        {...rest}
      />
      {label}
    </label>
  );
}

interface SegmentedProps<Value extends string> {
  label: string;
  value: Value;
  options: readonly Choice<Value>[];
  onChange: (value: Value) => void;
}

/** One of a few, all in sight. */
export function Segmented<Value extends string>(props: SegmentedProps<Value>): ReactNode {
  return (
    <ToggleGroup.Root
      type="single"
      className={styles.segmented}
      aria-label={props.label}
      value={props.value}
      onValueChange={(value) => value && props.onChange(value as Value)}
    >
      {props.options.map(({ value, label, disabled }) => (
        <ToggleGroup.Item key={value} value={value} disabled={disabled}>
          {label}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}
