import { CornerDownRight, Ellipsis, Plus, StickyNote } from "lucide-react";
import { use, useState, type ReactNode } from "react";
import {
  argumentsOf,
  conditionOf,
  replaceRange,
  replaceStatement,
  setArguments,
  setComments,
  setModifier,
  takesBody,
  type Arguments,
} from "#edits";
import type { DirectiveStatement } from "#language";
import { LiveInput } from "../../forms/controls/live-input.tsx";
import { NodePicker } from "../../forms/controls/pickers.tsx";
import { useDraft } from "../../forms/controls/use-draft.ts";
import { Button, Field, IconButton, Menu, Spacer, TextInput } from "../../kit/index.ts";
import { ConditionBuilder } from "../fields/condition-builder.tsx";
import { DirectiveFields } from "../fields/directive-fields.tsx";
import { CharContext } from "../fields/story-context.ts";
import { createNode, editBeat } from "../state/actions.ts";
import type { Beat } from "../state/beats.ts";
import styles from "./beats.module.css";
import { addItems, beatActions } from "./menus.ts";
import { Flag, LineForm, OptionForm } from "./text-forms.tsx";

function DirectiveForm({ beat, statement }: { beat: Beat; statement: DirectiveStatement }): ReactNode {
  const [values, setValues] = useDraft(beat.text, argumentsOf(statement, beat.text));
  function change(next: Arguments): void {
    setValues(next);
    editBeat(beat.key, (node, now) => (now.kind === "directive" ? setArguments(node, now, next) : []));
  }
  return <DirectiveFields directive={statement.directive} values={values} onChange={change} />;
}

function OwnFields({ beat }: { beat: Beat }): ReactNode {
  const { key, statement } = beat;
  switch (statement.kind) {
    case "line":
      return <LineForm beat={beat} line={statement} />;
    case "option":
      return <OptionForm beat={beat} option={statement} />;
    case "directive":
      return <DirectiveForm beat={beat} statement={statement} />;
    case "jump": {
      const change = (name: string): void =>
        editBeat(key, (node, now) => (now.kind === "jump" ? replaceRange(node, now.target, name) : []));
      return (
        <NodePicker
          label="Scene"
          withEnding
          value={statement.target.text}
          onChange={change}
          onCreate={createNode}
        />
      );
    }
    case "broken":
      return (
        <Field label="The line as it is written" hint="Play passes over it until it can be read.">
          <TextInput
            value={beat.text}
            onCommit={(text) => editBeat(key, (node, now) => replaceStatement(node, now, text.trim()))}
          />
        </Field>
      );
    case "separator":
      return null;
  }
}

function Modifiers({ beat }: { beat: Beat }): ReactNode {
  const { key, statement, text } = beat;
  const condition = conditionOf(statement, text);
  const mayLock =
    statement.kind === "option" && (condition || statement.modifiers.some(({ kind }) => kind === "locked"));
  return (
    <div className={styles.modifiers}>
      {condition && <span className={styles.label}>Only if</span>}
      <ConditionBuilder
        label="Only if"
        value={condition}
        onChange={(when) => editBeat(key, (node, now) => setModifier(node, now, "if", when))}
      />
      <div className={styles.flags}>
        <Flag beat={beat} name="once" label="Only once" />
        {mayLock && <Flag beat={beat} name="locked" label="Show it locked until then" />}
      </div>
    </div>
  );
}

export function BeatForm({ beat }: { beat: Beat }): ReactNode {
  const { key, statement } = beat;
  const speaker = statement.kind === "line" ? statement.speaker?.text : undefined;
  const isBranch = statement.kind === "directive" && takesBody(statement);
  const takesModifiers = !isBranch && statement.kind !== "broken" && statement.kind !== "separator";
  // Once it has been asked for or typed in, the field stays, also when it is emptied.
  const [wantsNote, setWantsNote] = useState(false);
  const hasNote = wantsNote || beat.notes !== "";
  function changeNote(text: string): void {
    setWantsNote(true);
    editBeat(key, (node, now) => setComments(node, now, text));
  }
  return (
    <CharContext value={use(CharContext) ?? speaker}>
      <OwnFields beat={beat} />
      {takesModifiers && <Modifiers beat={beat} />}
      {hasNote && (
        <Field label="Note to yourself">
          <LiveInput multiline autoFocus={wantsNote} value={beat.notes} onChange={changeNote} />
        </Field>
      )}
      <div className={styles.formFoot}>
        {takesBody(statement) && (
          <Menu items={() => addItems({ key, inside: true })}>
            <Button size="small" icon={CornerDownRight}>
              Add inside
            </Button>
          </Menu>
        )}
        <Menu items={() => addItems({ key })}>
          <Button size="small" icon={Plus}>
            Add below
          </Button>
        </Menu>
        <Spacer />
        {!hasNote && (
          <IconButton size="small" icon={StickyNote} label="Add a note" onClick={() => setWantsNote(true)} />
        )}
        <Menu align="end" items={() => beatActions(key)}>
          <IconButton size="small" icon={Ellipsis} label="Move, duplicate or delete" />
        </Menu>
      </div>
    </CharContext>
  );
}
