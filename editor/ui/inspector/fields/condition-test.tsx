import type { ReactNode } from "react";
import { visitedScene, type Condition, type Test } from "#edits";
import type { Variable } from "#schemas";
import { NodePicker } from "../../forms/controls/pickers.tsx";
import { Select } from "../../kit/index.ts";
import { OPERATOR_WORDS } from "./condition-words.ts";
import styles from "./fields.module.css";
import { findVariable, isNumber, useStory, usualValue } from "./story-context.ts";
import { ValueField } from "./value-field.tsx";
import { VariablePicker } from "./variable-picker.tsx";

const VISITS = "visits()";
const FORMULA = "(formula)";
const OTHER_SUBJECTS = [
  { value: VISITS, label: "Visits to a scene" },
  { value: FORMULA, label: "A formula" },
];

export const EMPTY_TEST: Test = { kind: "test", subject: "", operator: "==", value: "" };

function testOf(subject: string, variable: Variable | undefined): Condition {
  if (subject === FORMULA) return { kind: "formula", text: "" };
  const counts = subject === VISITS || isNumber(variable);
  const level = isNumber(variable) ? variable.levels?.[1]?.name : undefined;
  return { kind: "test", subject, operator: counts ? ">=" : "==", value: level ?? usualValue(variable) };
}

/** One comparison of a condition. */
export function ConditionTest({
  test,
  onChange,
}: {
  test: Test;
  onChange: (next: Condition) => void;
}): ReactNode {
  const variable = findVariable(useStory(), test.subject);
  const scene = visitedScene(test.subject);
  const type = scene === undefined ? variable?.type : "whole";
  const isOrdered = type === undefined || type === "whole" || type === "decimal";
  const operators = Object.entries(OPERATOR_WORDS).slice(0, isOrdered ? undefined : 2);
  return (
    <div className={styles.test}>
      <VariablePicker
        label="What to check"
        value={scene === undefined ? test.subject : VISITS}
        extra={OTHER_SUBJECTS}
        onChange={(subject, picked) => onChange(testOf(subject, picked))}
      />
      {scene !== undefined && (
        <NodePicker
          label="Visited scene"
          value={scene}
          onChange={(name) => onChange({ ...test, subject: `visits(${name})` })}
        />
      )}
      {test.subject && (
        <>
          <Select
            aria-label="Comparison"
            className={styles.operator}
            value={test.operator}
            options={operators.map(([value, label]) => ({ value, label }))}
            onChange={(operator) => onChange({ ...test, operator })}
          />
          <ValueField
            key={test.subject}
            label="Value"
            type={type === "whole" ? "decimal" : type}
            variable={variable}
            value={test.value}
            onChange={(value) => onChange({ ...test, value })}
          />
        </>
      )}
    </div>
  );
}
