import { use, type ReactNode } from "react";
import {
  NO_TEXT_YET,
  appendStatements,
  modifierName,
  removeStatement,
  replaceRange,
  setModifier,
  setSpeaker,
  setText,
  speakerPrefix,
} from "#edits";
import type { LineStatement, OptionStatement, Statement } from "#language";
import {
  CharacterPicker,
  ExpressionPicker,
  NodePicker,
  useCharacter,
} from "../../forms/controls/pickers.tsx";
import { Checkbox, Field } from "../../kit/index.ts";
import { useSnapshot } from "../../state/index.ts";
import { ProseField } from "../fields/prose-field.tsx";
import { CharContext } from "../fields/story-context.ts";
import { addBeat, createNode, editBeat } from "../state/actions.ts";
import type { Beat } from "../state/beats.ts";
import { statementOf, useInspector } from "../state/store.ts";
import styles from "./beats.module.css";
import { partOf } from "./summary.tsx";

function changeText(key: number, script: string): void {
  editBeat(key, (node, now) =>
    now.kind === "line" || now.kind === "option" ? setText(node, now, script) : [],
  );
}

export function Flag({ beat, name, label }: { beat: Beat; name: string; label: string }): ReactNode {
  const isSet = beat.statement.modifiers.some((modifier) => modifierName(modifier) === name);
  return (
    <Checkbox
      label={label}
      checked={isSet}
      onChange={(on) => editBeat(beat.key, (node, now) => setModifier(node, now, name, on))}
    />
  );
}

export function LineForm({ beat, line }: { beat: Beat; line: LineStatement }): ReactNode {
  const { key } = beat;
  const speaker = line.speaker?.text ?? "";
  const partner = use(CharContext);
  const character = useCharacter(speaker === "char" ? partner : speaker);
  function change(id: string, expression?: string): void {
    editBeat(key, (node, now) => (now.kind === "line" ? setSpeaker(node, now, id, expression) : []));
  }
  return (
    <>
      <div className={styles.pair}>
        <CharacterPicker
          label="Speaker"
          none="Narration"
          value={speaker}
          onChange={(id) => id !== speaker && change(id)}
        />
        {speaker && (
          <ExpressionPicker
            label="Expression"
            character={character}
            value={line.expression?.text ?? ""}
            onChange={(expression) => change(speaker, expression)}
          />
        )}
      </div>
      <ProseField
        label="Text"
        value={partOf(beat, line.text)}
        onChange={(script) => changeText(key, script)}
        onEnter={() => addBeat({ key }, speakerPrefix(speaker) + NO_TEXT_YET)}
      />
    </>
  );
}

/** The jump that ends an option's body, if it is always taken. */
function closingJump(option: Statement | undefined): (Statement & { kind: "jump" }) | undefined {
  const last = option?.body.at(-1);
  return last?.kind === "jump" && last.modifiers.length === 0 ? last : undefined;
}

export function OptionForm({ beat, option }: { beat: Beat; option: OptionStatement }): ReactNode {
  const { key } = beat;
  const kinds = useSnapshot(({ declarations }) => declarations.optionKinds);
  const target = useInspector((state) => closingJump(statementOf(state, key))?.target.text ?? "");
  function changeTarget(name: string): void {
    editBeat(key, (node, now) => {
      const jump = closingJump(now);
      if (!jump) return name ? appendStatements(node, now, `-> ${name}`) : [];
      return name ? replaceRange(node, jump.target, name) : removeStatement(node, jump);
    });
  }
  return (
    <>
      <ProseField
        label="Text"
        value={partOf(beat, option.text)}
        onChange={(script) => changeText(key, script)}
        onEnter={() => addBeat({ key }, `* ${NO_TEXT_YET}`)}
      />
      <Field label="Leads to">
        <NodePicker
          label="Leads to"
          none="What follows the choice"
          withEnding
          value={target}
          onChange={changeTarget}
          onCreate={createNode}
        />
      </Field>
      <div className={styles.flags}>
        {Array.from(kinds.values(), ({ id, label }) => (
          <Flag key={id} beat={beat} name={id} label={label} />
        ))}
      </div>
    </>
  );
}
