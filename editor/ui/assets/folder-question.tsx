import { useState, type ReactNode } from "react";
import { Field, FormDialog, Select, countOf, showDialog, type Choice } from "../kit/index.ts";
import { getSnapshot } from "../state/index.ts";
import styles from "./assets.module.css";
import { FOLDERS, type Medium } from "./catalogue.ts";
import { characterFolder } from "./placing.ts";

/** The folders under assets/ that take a kind of file. */
export function choicesFor(medium: Medium): Choice[] {
  const plain = FOLDERS.filter(
    (folder) => folder.medium === medium && !["cast", "packs"].includes(folder.id),
  );
  const characters = medium === "image" ? [...getSnapshot().declarations.cast] : [];
  return [
    ...plain.map(({ id, title }) => ({ value: id, label: title })),
    ...characters.flatMap(([id, { name, presentations = [] }]) => [
      { value: `cast/${id}`, label: `Expressions of ${name}` },
      ...presentations.map((one) => ({
        value: `cast/${id}/${one.id}`,
        label: `Expressions of ${name}, as ${one.name} (${one.id})`,
      })),
    ]),
  ];
}

interface QuestionProps {
  names: string[];
  choices: Choice[];
  /** One for each name. */
  suggested: string[];
  close: (folders?: string[]) => void;
}

function Question({ names, choices, suggested, close }: QuestionProps): ReactNode {
  const [folders, setFolders] = useState(suggested);
  const shared = new Set(folders).size === 1 ? folders[0]! : "";
  const hint =
    folders.some((folder) => folder.startsWith("cast/")) &&
    "A character's file is named for its expression, as in happy.png.";
  return (
    <FormDialog
      title={`Add ${names.length === 1 ? names[0] : countOf(names.length, "file")}`}
      action="Add"
      width={500}
      onSubmit={() => close(folders)}
      onClose={() => close()}
    >
      <Field label="Add to" hint={hint}>
        <Select
          value={shared}
          options={shared ? choices : [{ value: "", label: "As chosen below", disabled: true }, ...choices]}
          onChange={(folder) => setFolders(names.map(() => folder))}
        />
      </Field>
      {names.length > 1 && (
        <div className={styles.arrivals}>
          {names.map((name, index) => (
            <label key={index}>
              <span className={styles.name}>{name}</span>
              <Select
                value={folders[index]!}
                options={choices}
                onChange={(folder) => setFolders(folders.with(index, folder))}
              />
            </label>
          ))}
        </div>
      )}
    </FormDialog>
  );
}

/** The folder under assets/ for each file: the one that is open if they fit it, else the writer's answer. */
export async function foldersFor(
  medium: Medium,
  names: string[],
  open: string,
): Promise<string[] | undefined> {
  const choices = choicesFor(medium);
  if (choices.some(({ value }) => value === open)) return names.map(() => open);
  const usual = (choices.find(({ value }) => value.startsWith(open)) ?? choices[0]!).value;
  const { cast } = getSnapshot().declarations;
  const suggested = names.map((name) => (medium === "image" && characterFolder(name, cast)) || usual);
  return showDialog<string[]>((close) => (
    <Question names={names} choices={choices} suggested={suggested} close={close} />
  ));
}
