import { memo, useId, type CSSProperties, type ReactNode } from "react";
import type { Value, Variable } from "#schemas";
import { NumberInput, Select, TextInput } from "../kit/index.ts";
import { LastChange } from "../timeline/last-change.tsx";
import { setVariable, usePreview } from "./preview-state.ts";
import styles from "./variables.module.css";

type NumberVariable = Extract<Variable, { type: "whole" | "decimal" }>;

/** A wider range is a number that was given no limits, and a bar would say nothing about it. */
const WIDEST_METER = 10_000;

function Meter({ variable, value }: { variable: NumberVariable; value: number }): ReactNode {
  const { name, min, max, levels = [] } = variable;
  const share = (amount: number): string => `${((amount - min) / (max - min)) * 100}%`;
  const reached = levels.filter(({ from }) => from <= value).toSorted((a, b) => a.from - b.from);
  const level = reached.at(-1)?.name;
  return (
    <span className={styles.meter} style={{ "--filled": share(value) } as CSSProperties}>
      <span className={styles.level}>{level}</span>
      {levels
        .filter(({ from }) => from > min && from < max)
        .map(({ name: mark, from }) => (
          <i key={mark} style={{ left: share(from) }} />
        ))}
      <input
        type="range"
        aria-label={`${name} meter`}
        aria-valuetext={level && `${value}, ${level}`}
        min={min}
        max={max}
        step={variable.type === "whole" ? 1 : (max - min) / 100}
        value={value}
        onChange={(event) => setVariable(name, event.target.valueAsNumber)}
      />
    </span>
  );
}

function Control({ id, variable, value }: { id: string; variable: Variable; value: Value }): ReactNode {
  const shared = { id, "aria-label": variable.name };
  const set = (changed: Value | undefined): void => {
    if (changed !== undefined) setVariable(variable.name, changed);
  };
  switch (variable.type) {
    case "boolean":
      return (
        <input
          {...shared}
          type="checkbox"
          checked={value === true}
          onChange={(event) => set(event.target.checked)}
        />
      );
    case "one_of":
      return (
        <Select
          {...shared}
          value={String(value)}
          options={variable.values.map((one) => ({ value: one, label: one }))}
          onChange={set}
        />
      );
    case "text":
      return <TextInput {...shared} value={String(value)} onCommit={set} />;
    default: {
      const span = variable.max - variable.min;
      return (
        <>
          {span > 0 && span <= WIDEST_METER && <Meter variable={variable} value={Number(value)} />}
          <NumberInput
            {...shared}
            className={styles.number}
            step={variable.type === "whole" ? 1 : "any"}
            value={Number(value)}
            onCommit={set}
          />
        </>
      );
    }
  }
}

export const VariableRow = memo(function VariableRow({ variable }: { variable: Variable }): ReactNode {
  const id = useId();
  const value = usePreview((state) => state.position?.values[variable.name] ?? variable.start);
  const label = variable.name.slice(variable.name.indexOf(".") + 1);
  return (
    <div className={styles.row} data-changed={value !== variable.start || undefined}>
      <label htmlFor={id} title={`${variable.name} starts as ${String(variable.start)}`}>
        {variable.character ? label : variable.name}
      </label>
      <LastChange variable={variable.name} />
      <Control id={id} variable={variable} value={value} />
    </div>
  );
});
