import { ChevronDown } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { classNames } from "./class-names.ts";
import { useFieldLinks } from "./field.tsx";
import styles from "./input.module.css";

export interface Choice<Value extends string = string> {
  value: Value;
  label: string;
  disabled?: boolean;
}

interface SelectProps<Value extends string> extends Omit<ComponentProps<"select">, "value" | "onChange"> {
  value: Value;
  options: readonly Choice<Value>[];
  onChange: (value: Value) => void;
}

/** The browser's own list, which stays quick with thousands of options and finds one as you type. */
export function Select<Value extends string>(props: SelectProps<Value>): ReactNode {
  const { options, onChange, className, ...rest } = props;
  const isListed = options.some((option) => option.value === props.value);
  return (
    <span className={classNames(styles.select, className)}>
      <select
        {...useFieldLinks()}
        {...rest}
        className={styles.input}
        onChange={(event) => onChange(event.target.value as Value)}
      >
        {!isListed && <option value={props.value}>{props.value}</option>}
        {options.map(({ value, label, disabled }) => (
          <option key={value} value={value} disabled={disabled}>
            {label}
          </option>
        ))}
      </select>
      <ChevronDown size={14} aria-hidden />
    </span>
  );
}
