import type { ReactNode } from "react";
import type { Arguments } from "#edits";
import type { Directive, Parameter } from "#language";
import { puzzleNameOf, type Variable } from "#schemas";
import { LiveInput } from "../../forms/controls/live-input.tsx";
import { Picker } from "../../forms/controls/picker.tsx";
import {
  AssetPicker,
  CharacterPicker,
  ExpressionPicker,
  NodePicker,
  PoolPicker,
  useCharacter,
} from "../../forms/controls/pickers.tsx";
import { Select } from "../../kit/index.ts";
import { getProject } from "../../state/index.ts";
import { createNode } from "../state/actions.ts";
import { ConditionBuilder } from "./condition-builder.tsx";
import styles from "./fields.module.css";
import { ProseField } from "./prose-field.tsx";
import { findVariable, isNumber, useStory, usualValue } from "./story-context.ts";
import { FormulaField, ValueField } from "./value-field.tsx";
import { VariablePicker } from "./variable-picker.tsx";

const SIGN_WORDS: Record<string, string> = { "=": "becomes", "+=": "goes up by", "-=": "goes down by" };

export function wordLabel(word: string): string {
  return SIGN_WORDS[word] ?? word.replaceAll("_", " ");
}

export function isCondition(parameter: Parameter): boolean {
  return parameter.type === "formula" && parameter.yields === "boolean";
}

function puzzleItems(): { value: string; label: string }[] {
  const files = [...getProject().workspace.files().texts.keys()];
  const names = files.flatMap((file) => puzzleNameOf(file) ?? []);
  return names.map((name) => ({ value: name, label: name }));
}

/** The sign and the value that suit another variable. From one number to another they stay as they are. */
function suitedTo(
  { parameters }: Directive,
  variable: Variable | undefined,
  earlier: Variable | undefined,
): Arguments {
  const values: Arguments = {};
  if (isNumber(variable) && isNumber(earlier)) return values;
  for (const parameter of parameters) {
    if (parameter.type === "formula" && parameter.yields === "assigned")
      values[parameter.name] = usualValue(variable);
    if (parameter.type === "word" && parameter.words.includes("+="))
      values[parameter.name] = isNumber(variable) ? "+=" : "=";
  }
  return values;
}

interface ParameterFieldProps {
  directive: Directive;
  parameter: Parameter;
  values: Arguments;
  onChange: (values: Arguments) => void;
  /** It may be left empty, whatever its declaration says. */
  optional?: boolean;
  placeholder?: string;
}

/** The control for one parameter of a directive, chosen by the type that it declares. */
export function ParameterField(props: ParameterFieldProps): ReactNode {
  const { directive, parameter, values, optional = parameter.optional, placeholder } = props;
  const story = useStory();
  const valueOfType = (type: Parameter["type"]): string =>
    values[directive.parameters.find((other) => other.type === type)?.name ?? ""] ?? "";
  const named = valueOfType("character");
  const character = useCharacter(named === "char" ? story.character?.id : named);
  const variable = findVariable(story, valueOfType("variable"));
  const { label, name } = parameter;
  const onChange = (value: string): void => props.onChange({ ...values, [name]: value });
  const control = { label, value: values[name] ?? "", onChange };
  const none = optional ? (placeholder ?? "Not set") : undefined;

  switch (parameter.type) {
    case "node":
      return <NodePicker {...control} none={none} onCreate={createNode} />;
    case "pool":
      return <PoolPicker {...control} none={none} />;
    case "puzzle":
      return <Picker label={label} value={control.value} items={puzzleItems} onPick={onChange} />;
    case "character": {
      // Another character has other expressions.
      const faces = directive.parameters
        .filter(({ type }) => type === "expression")
        .map((face) => [face.name, ""]);
      return (
        <CharacterPicker
          {...control}
          none={none}
          onChange={(id) => props.onChange({ ...values, ...Object.fromEntries(faces), [name]: id })}
        />
      );
    }
    case "expression":
      return <ExpressionPicker {...control} character={character} />;
    case "asset":
      return <AssetPicker {...control} none={none} folder={parameter.folder} clears={parameter.allowsNone} />;
    case "prose":
      return <ProseField {...control} placeholder={placeholder} plain />;
    case "number": {
      const check = (text: string): string | undefined =>
        /^-?\d+(\.\d+)?$/.test(text) || (optional && !text) ? undefined : "This must be a number.";
      return (
        <LiveInput
          aria-label={label}
          value={control.value}
          onChange={onChange}
          inputMode="numeric"
          placeholder={placeholder}
          check={check}
        />
      );
    }
    case "word": {
      const onlyBecomes = variable !== undefined && !isNumber(variable) && control.value === "=";
      const options = (onlyBecomes ? ["="] : parameter.words).map((word) => ({
        value: word,
        label: wordLabel(word),
      }));
      const empty = optional || !control.value ? [{ value: "", label: none ?? "Choose…" }] : [];
      return (
        <Select
          aria-label={label}
          value={control.value}
          onChange={onChange}
          options={[...empty, ...options]}
        />
      );
    }
    case "variable":
      return (
        <VariablePicker
          {...control}
          onChange={(picked, chosen) =>
            props.onChange({ ...values, ...suitedTo(directive, chosen, variable), [name]: picked })
          }
        />
      );
    case "formula":
      if (parameter.yields === "boolean")
        return <ConditionBuilder {...control} addLabel={label} required={!optional} />;
      if (parameter.yields === "whole")
        return <FormulaField {...control} type="whole" optional={optional} placeholder={placeholder} />;
      return (
        <div className={styles.stack}>
          <ValueField
            key={variable?.name}
            {...control}
            type={variable?.type}
            variable={variable}
            withoutLevels={valueOfType("word") !== "="}
          />
        </div>
      );
  }
}
