import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { DEFAULT_PRIORITY } from "#compiler";
import {
  argumentsOf,
  commentText,
  commentsAbove,
  headerLines,
  replaceRange,
  setComments,
  setHeader,
} from "#edits";
import { DIRECTIVES, NODE_KINDS, type Directive, type NodeTree } from "#language";
import type { NodeKind } from "#schemas";
import { LiveInput } from "../forms/controls/live-input.tsx";
import { askToRename } from "../script/rename.ts";
import { Button, Checkbox, Field, Hint, Segmented, Spacer, attempt } from "../kit/index.ts";
import { ParameterField, isCondition } from "./fields/parameter-field.tsx";
import styles from "./inspector.module.css";
import { editNode } from "./state/actions.ts";

const KINDS = NODE_KINDS.map((kind) => ({ value: kind, label: kind[0]!.toUpperCase() + kind.slice(1) }));

/** The header lines that matter to each kind, in order. Any other is shown last, and only once it is written. */
const FIELDS: Record<NodeKind, string[]> = {
  scene: ["title", "with", "status", "pool", "once", "when", "priority", "weight"],
  date: ["title", "with", "status", "when", "priority", "weight"],
  ending: ["title", "with", "status", "when", "priority"],
};

const PLACEHOLDERS: Record<string, string> = {
  with: "Nobody",
  pool: "None",
  priority: String(DEFAULT_PRIORITY),
  weight: "1",
};

const REQUIREMENT_HINTS: Record<NodeKind, string> = {
  scene: "A pool picks this scene only while this holds.",
  date: "A scene with the beat “Offer the dates” offers it while this holds. It plays once.",
  ending: "Endings are tried by priority, lowest first. One with no requirement is the fallback.",
};

function fieldsOf(tree: NodeTree, kind: NodeKind): Directive[] {
  const listed = Object.values(FIELDS).flat();
  const others = [...DIRECTIVES.values()].filter(
    ({ role, name }) => role === "header" && (!listed.includes(name) || headerLines(tree, name).length > 0),
  );
  return [...new Set([...FIELDS[kind].map((name) => DIRECTIVES.get(name)!), ...others])];
}

function HeaderField({
  tree,
  directive,
  kind,
}: {
  tree: NodeTree;
  directive: Directive;
  kind: NodeKind;
}): ReactNode {
  const { name, label } = directive;
  const [parameter] = directive.parameters;
  const lines = headerLines(tree, name);
  if (!parameter) {
    return (
      <Checkbox
        label={label}
        checked={lines.length > 0}
        onChange={(on) => editNode((node) => setHeader(node, name, on))}
      />
    );
  }
  const written = lines.map((line) => argumentsOf(line, tree.source.slice(line.from, line.to)));
  // A node may be in several pools, so there is always room for one more.
  const rows = written.length === 0 || name === "pool" ? [...written, {}] : written;
  const controls = rows.map((values, index) => (
    <ParameterField
      key={index}
      {...{ directive, parameter, values }}
      optional
      placeholder={PLACEHOLDERS[name]}
      onChange={(next) => editNode((node) => setHeader(node, name, next[parameter.name] ?? "", index))}
    />
  ));
  if (!isCondition(parameter)) {
    return controls.map((control, index) => (
      <Field key={index} label={index === 0 ? label : `Another ${label.toLowerCase()}`}>
        {control}
      </Field>
    ));
  }
  return (
    <>
      <span className={styles.label}>Requirements</span>
      {controls}
      <Hint>{REQUIREMENT_HINTS[kind]}</Hint>
    </>
  );
}

/** A node's name, its kind and its header lines. */
export function Details({ tree }: { tree: NodeTree }): ReactNode {
  const { kind, name } = tree.head!;
  const changeKind = (next: NodeKind): void =>
    editNode((node) => replaceRange(node, node.tree.head!.kindWord, next));
  return (
    <div className={styles.details}>
      <div className={styles.kindRow}>
        <Segmented label="Kind" value={kind} options={KINDS} onChange={changeKind} />
        <Spacer />
        <Button size="small" icon={Pencil} onClick={() => attempt(() => askToRename("scene", name.text))}>
          Rename
        </Button>
      </div>
      {fieldsOf(tree, kind).map((directive) => (
        <div key={directive.name} data-field={directive.name}>
          <HeaderField {...{ tree, directive, kind }} />
        </div>
      ))}
      <div data-field="notes">
        <Field label="Notes at its end">
          <LiveInput
            multiline
            value={commentsAbove(tree).map(commentText).join("\n")}
            onChange={(text) => editNode((node) => setComments(node, undefined, text))}
          />
        </Field>
      </div>
    </div>
  );
}
