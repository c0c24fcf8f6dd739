import type { ReactNode } from "react";
import { PROJECT_FILE, foldName, type Variable } from "#schemas";
import { Picker, type PickerItem } from "../../forms/controls/picker.tsx";
import { nameFrom } from "../../forms/controls/pickers.tsx";
import { Portrait } from "../../forms/controls/picture.tsx";
import { setYaml } from "../../forms/controls/yaml-file.ts";
import { TYPE_LABELS, newVariable } from "../../forms/variables/variable-entry.ts";
import { useStory, type Story } from "./story-context.ts";

export interface VariableItem extends PickerItem {
  variable?: Variable;
}

const NEW_VARIABLES: [string, Variable][] = [
  ["yes-or-no variable", { name: "", type: "boolean", start: false }],
  ["number", { name: "", type: "whole", start: 0, min: 0, max: 100 }],
  ["text variable", { name: "", type: "text", start: "" }],
];

function variableItems({ declarations }: Story): VariableItem[] {
  return Array.from(declarations.variables.values(), (variable) => {
    const owner = declarations.cast.get(foldName(variable.character ?? ""));
    const picture = owner && <Portrait character={owner} />;
    return {
      value: variable.name,
      label: variable.name,
      detail: TYPE_LABELS[variable.type],
      picture,
      variable,
    };
  });
}

interface VariablePickerProps {
  label: string;
  value: string;
  onChange: (value: string, variable: Variable | undefined) => void;
  /** Offered after the variables. */
  extra?: PickerItem[];
}

export function VariablePicker({ label, value, onChange, extra = [] }: VariablePickerProps): ReactNode {
  const story = useStory();
  function others(typed: string): VariableItem[] {
    const name = nameFrom(typed);
    const { variables, cast } = story.declarations;
    if (typed.includes(".") || variables.has(foldName(name)) || cast.has(foldName(name))) return [];
    return NEW_VARIABLES.map(([what, variable]) => ({
      value: name,
      label: `New ${what} ${name}`,
      variable: { ...variable, name },
      create: () => setYaml(PROJECT_FILE, ["variables", name], newVariable(variable.type)),
    }));
  }
  return (
    <Picker<VariableItem>
      {...{ label, value, others }}
      shown={extra.find((item) => item.value === value)}
      items={() => [...variableItems(story), ...extra]}
      onPick={(picked, item) => onChange(picked, item.variable)}
    />
  );
}
