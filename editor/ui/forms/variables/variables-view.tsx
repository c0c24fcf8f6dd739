import { Variable as VariableIcon } from "lucide-react";
import type { ReactNode } from "react";
import { isGroup, newNameProblem, valueAt } from "#edits";
import { PROJECT_FILE, isName } from "#schemas";
import { EmptyState, prompt, attempt } from "../../kit/index.ts";
import { askToRename } from "../../script/rename.ts";
import { getSnapshot } from "../../state/index.ts";
import { nameFrom } from "../controls/pickers.tsx";
import { setYaml, useYaml } from "../controls/yaml-file.ts";
import { EntryList } from "../entry-list.tsx";
import { readEntry } from "./read-entry.ts";
import { TYPE_LABELS, newVariable } from "./variable-entry.ts";
import { VariableForm } from "./variable-form.tsx";

const KINDS = {
  variable: {
    label: "Variables",
    example: "has_ticket",
    type: "boolean",
    purpose: "A variable is something that the story remembers, such as a ticket or a purse of coins.",
  },
  stat: {
    label: "Stats",
    example: "trust",
    type: "whole",
    purpose: "A stat is a variable that every character has, such as trust or mood.",
  },
} as const;

export function VariablesView({ kind }: { kind: keyof typeof KINDS }): ReactNode {
  const { label, example, type, purpose } = KINDS[kind];
  const group = `${kind}s`;
  const entries = valueAt(useYaml(PROJECT_FILE).value, [group]);
  async function add(): Promise<string | undefined> {
    const nameOf = (typed: string): string => (isName(typed) ? typed : nameFrom(typed));
    const validate = (typed: string): string | undefined =>
      newNameProblem(getSnapshot(), kind, "", nameOf(typed));
    const typed = await prompt({
      title: `Add a ${kind}`,
      message: purpose,
      label: "Name",
      placeholder: example,
      action: "Add",
      validate,
    });
    if (typed === undefined) return undefined;
    setYaml(PROJECT_FILE, [group, nameOf(typed)], newVariable(type));
    return nameOf(typed);
  }
  return (
    <EntryList
      kind={kind}
      label={label}
      names={isGroup(entries) ? Object.keys(entries) : []}
      onAdd={add}
      row={(name) => (
        <>
          <span>{name}</span>
          <small>{TYPE_LABELS[readEntry(name, valueAt(entries, [name])).variable.type]}</small>
        </>
      )}
      form={(name) => (
        <VariableForm
          name={name}
          entry={valueAt(entries, [name])}
          onChange={(entry) => setYaml(PROJECT_FILE, [group, name], entry)}
          onRename={(value) =>
            attempt(() => askToRename("value", `${group === "stats" ? "char." : ""}${name}.${value}`))
          }
        />
      )}
      empty={(action) => (
        <EmptyState icon={VariableIcon} title={`No ${group} yet`} action={action}>
          {purpose}
        </EmptyState>
      )}
    />
  );
}
