import { useState, type ReactNode } from "react";
import { Button, Dialog, Field, Select, countOf, showDialog, type Choice } from "../kit/index.ts";
import { getSnapshot } from "../state/index.ts";
import { FOLDERS, type Medium } from "./catalogue.ts";

function choicesFor(medium: Medium): Choice[] {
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
  suggested: string;
  close: (folder?: string) => void;
}

function Question({ names, choices, suggested, close }: QuestionProps): ReactNode {
  const [folder, setFolder] = useState(
    (choices.find(({ value }) => value.startsWith(suggested)) ?? choices[0]!).value,
  );
  const footer = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button variant="primary" onClick={() => close(folder)}>
        Add
      </Button>
    </>
  );
  const hint = folder.startsWith("cast/") && "Each file's name is its expression, as in happy.png.";
  return (
    <Dialog
      title={`Add ${names.length === 1 ? names[0] : countOf(names.length, "file")}`}
      footer={footer}
      onClose={() => close()}
    >
      <Field label="Add to" hint={hint}>
        <Select value={folder} options={choices} onChange={setFolder} />
      </Field>
    </Dialog>
  );
}

/** The folder under assets/ for these files: the one that is open if they fit it, else the writer's answer. */
export async function folderFor(medium: Medium, names: string[], open: string): Promise<string | undefined> {
  const choices = choicesFor(medium);
  if (choices.some(({ value }) => value === open)) return open;
  return showDialog<string>((close) => (
    <Question names={names} choices={choices} suggested={open} close={close} />
  ));
}
