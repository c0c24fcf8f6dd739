import { useState, type ReactNode } from "react";
import { checkValue } from "#compiler";
import { parseFormula } from "#language";
import type { Variable } from "#schemas";
import { LiveInput } from "../../forms/controls/live-input.tsx";
import { Select, type Choice } from "../../kit/index.ts";
import { isNumber, useStory } from "./story-context.ts";

const OTHER = "(other)";

interface ValueProps {
  label: string;
  /** Script text. */
  value: string;
  onChange: (value: string) => void;
  type: Variable["type"] | undefined;
  variable?: Variable;
  placeholder?: string;
  /** An empty field is passed on, and is no mistake. */
  optional?: boolean;
  /** It is an amount, so a variable's levels are not offered. */
  withoutLevels?: boolean;
}

/** Any expression. It is passed on only while it has no error. */
export function FormulaField({
  label,
  type,
  variable,
  optional,
  value,
  onChange,
  placeholder,
}: ValueProps): ReactNode {
  const { declarations, character } = useStory();
  function check(text: string): string | undefined {
    if (text === "") return optional ? undefined : "This cannot be empty.";
    if (!type) return parseFormula(text).problem?.message;
    return checkValue(text, declarations, { type, variable, character }).find(
      ({ severity }) => severity === "error",
    )?.message;
  }
  return (
    <LiveInput {...{ value, onChange, placeholder }} aria-label={label} spellCheck={false} check={check} />
  );
}

function namedValues({ type, variable, withoutLevels }: ValueProps): Choice[] {
  if (type === "boolean")
    return [
      { value: "true", label: "Yes" },
      { value: "false", label: "No" },
    ];
  if (variable?.type === "one_of") return variable.values.map((value) => ({ value, label: value }));
  const levels = isNumber(variable) && !withoutLevels ? (variable.levels ?? []) : [];
  return levels.map(({ name }) => ({ value: name, label: name }));
}

/** The simplest control for a value of a type: a list, plain text, or else an expression. */
export function ValueField(props: ValueProps): ReactNode {
  const { label, value, onChange, type } = props;
  const [wantsFormula, setWantsFormula] = useState(false);
  const { formula } = parseFormula(value);
  if (type === "text" && formula?.kind === "literal") {
    const quote = (text: string): string => `"${text.replaceAll(/["\\]/g, "\\$&")}"`;
    return (
      <LiveInput
        aria-label={label}
        value={String(formula.value)}
        onChange={(text) => onChange(quote(text))}
      />
    );
  }
  const named = namedValues(props);
  if (named.length === 0) return <FormulaField {...props} />;

  const isOther = wantsFormula || !named.some((choice) => choice.value === value);
  function choose(chosen: string): void {
    setWantsFormula(chosen === OTHER);
    if (chosen !== OTHER) onChange(chosen);
  }
  const options = [...named, { value: OTHER, label: isNumber(props.variable) ? "A number" : "A formula" }];
  return (
    <>
      <Select aria-label={label} value={isOther ? OTHER : value} options={options} onChange={choose} />
      {isOther && (
        <div onFocus={() => setWantsFormula(true)}>
          <FormulaField {...props} label={`${label}, written out`} />
        </div>
      )}
    </>
  );
}
