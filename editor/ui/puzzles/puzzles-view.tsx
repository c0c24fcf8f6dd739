import { FileText, Play, Plus, Puzzle, Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { stringify } from "yaml";
import { findPuzzleType } from "#compiler";
import { valueAt } from "#edits";
import { toName } from "#language";
import { comparePaths, foldName, puzzleNameOf } from "#schemas";
import type { PuzzleType } from "#schemas";
import { useYaml } from "../forms/controls/yaml-file.ts";
import styles from "../forms/forms.module.css";
import { YamlForm, YamlGuard } from "../forms/schema/yaml-form.tsx";
import {
  Button,
  EmptyState,
  FieldsLocked,
  Hint,
  IconButton,
  Menu,
  Spacer,
  VirtualList,
  attempt,
  confirm,
  prompt,
} from "../kit/index.ts";
import { applyGesture, canEdit, reveal, runCommand, useFiles, useSnapshot } from "../state/index.ts";

interface Props {
  types: readonly PuzzleType[];
}

async function askToAdd({ id, label, starter }: PuzzleType, files: string[]): Promise<string | undefined> {
  const validate = (title: string): string | undefined => {
    const name = toName(title).toLowerCase();
    return files.some((file) => foldName(puzzleNameOf(file)!) === foldName(name))
      ? `There is a puzzle "${name}" already.`
      : undefined;
  };
  const title = await prompt({ title: `Add a puzzle: ${label}`, action: "Add", label: "Title", validate });
  if (!title) return undefined;
  const file = `puzzles/${toName(title).toLowerCase()}.yaml`;
  await applyGesture(() => [{ kind: "create", file, text: stringify({ type: id, title, ...starter }) }]);
  return file;
}

async function askToDelete(file: string): Promise<void> {
  const message = "Scenes that play it will show an error. Undo brings it back.";
  if (
    await confirm({
      title: `Delete the puzzle "${puzzleNameOf(file)}"?`,
      message,
      action: "Delete",
      danger: true,
    })
  )
    await applyGesture(() => [{ kind: "remove", file }]);
}

function PuzzlePage({ file, types }: Props & { file: string }): ReactNode {
  const name = puzzleNameOf(file)!;
  const written = valueAt(useYaml(file).value, ["type"]);
  const type = typeof written === "string" ? findPuzzleType(types, written) : undefined;
  const [node, at] = useSnapshot(({ program }) => {
    for (const { id, code } of program.nodes)
      for (const op of code)
        if (op.op === "puzzle" && op.puzzle === foldName(name)) return [id, op.at] as const;
    return [undefined, 0] as const;
  });
  const setUp = useFiles(({ texts }) => (type?.setUp?.isNeeded(texts) ? type.setUp : undefined));
  const settings = Object.keys(type?.schema.properties ?? {}).filter((key) => key !== "type");
  return (
    <div className={styles.page}>
      <div className={styles.heading}>
        <h2>{name}</h2>
        <Spacer />
        {node !== undefined && (
          <Button icon={Play} onClick={() => reveal({ node, at }, "puzzles")}>
            Show in the preview
          </Button>
        )}
        <IconButton
          icon={FileText}
          label="Edit as text"
          onClick={() => reveal({ file, line: 1 }, "puzzles", { focus: true })}
        />
        <IconButton
          icon={Trash2}
          disabled={!canEdit()}
          label="Delete"
          onClick={() => attempt(() => askToDelete(file))}
        />
      </div>
      <Hint>
        {type && `${type.label}. ${type.summary} `}
        {node === undefined &&
          "No scene plays it yet. In a scene's inspector, choose Add, then Play a puzzle."}
      </Hint>
      {setUp && (
        <div className={styles.heading}>
          <p>{setUp.lack}</p>
          <Spacer />
          <Button variant="primary" disabled={!canEdit()} onClick={() => runCommand(setUp.command)}>
            {setUp.action}
          </Button>
        </div>
      )}
      <YamlGuard file={file}>
        <FieldsLocked value={!canEdit()}>
          {type && <YamlForm file={file} schema={type.schema} only={settings} />}
        </FieldsLocked>
      </YamlGuard>
    </div>
  );
}

/** The files of puzzles/, each with a form that is made from its type's schema. */
export function PuzzlesView({ types }: Props): ReactNode {
  const files = useFiles(({ texts }) => [...texts.keys()].filter(puzzleNameOf).sort(comparePaths));
  const [chosen, setChosen] = useState<string>();
  const index = Math.max(0, files.indexOf(chosen ?? ""));
  const file = files[index];
  const choose = (at: number): void => setChosen(files[at]);
  const items = types.map((type) => ({
    label: type.label,
    about: type.summary,
    run: async () => setChosen((await askToAdd(type, files)) ?? file),
  }));
  const add = (
    <Menu items={items}>
      <Button icon={Plus} variant={file ? "default" : "primary"} disabled={!canEdit()} data-autofocus>
        Add a puzzle
      </Button>
    </Menu>
  );
  if (!file)
    return (
      <EmptyState icon={Puzzle} title="No puzzles yet" action={add}>
        A puzzle is a small game inside a scene. Its grade can change what the characters say and feel.
      </EmptyState>
    );
  return (
    <div className={styles.entries}>
      <div className={styles.side}>
        {add}
        <VirtualList
          role="listbox"
          label="Puzzles"
          count={files.length}
          rowHeight={34}
          active={index}
          onActive={choose}
          onOpen={choose}
          row={(at) => ({ className: styles.entry, children: puzzleNameOf(files[at]!) })}
        />
      </div>
      <PuzzlePage key={file} file={file} types={types} />
    </div>
  );
}
