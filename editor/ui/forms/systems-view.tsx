import { useState, type ReactNode } from "react";
import { STORY_SYSTEMS, addSystem, type StorySystem } from "#edits";
import { DIRECTIVES } from "#language";
import { Button, Field, Hint, attempt } from "../kit/index.ts";
import { applyGesture, reveal, useFileText, useSnapshot } from "../state/index.ts";
import { CharacterPicker } from "./controls/pickers.tsx";
import { FormPage } from "./schema/yaml-form.tsx";
import styles from "./systems.module.css";

function Added({ file, use }: { file: string; use: string }): ReactNode {
  const text = useFileText(file);
  if (text === undefined) return null;
  const [name = "", argument] = use.slice(1).split(" ");
  const line = text.split("\n").findIndex((written) => written.startsWith("==")) + 1;
  return (
    <div className={styles.added} role="status">
      <p>
        Added. To play it, give a scene the beat “{DIRECTIVES.get(name)?.label}” with <b>{argument}</b>.
      </p>
      <Button size="small" onClick={() => reveal({ file, line }, "forms")}>
        Open
      </Button>
    </div>
  );
}

function SystemCard({ system }: { system: StorySystem }): ReactNode {
  const usual = useSnapshot(({ declarations }) =>
    [...declarations.cast.values()].filter(({ player }) => !player).map(({ id }) => id),
  );
  const [picked, setPicked] = useState<Record<string, string>>({});
  const [added, setAdded] = useState<{ file: string; use: string }>();
  const characters = system.roles.map((role, index) => picked[role] ?? usual[index] ?? "");
  const add = (): Promise<void> =>
    applyGesture((story) => {
      const { changes, ...result } = addSystem(story, system, characters);
      setAdded(result);
      return changes;
    });
  return (
    <div role="group" aria-label={system.title} className={styles.system}>
      <h2>{system.title}</h2>
      <Hint>{system.summary}</Hint>
      <div className={styles.roles}>
        {system.roles.map((role, index) => (
          <Field key={role} label={role}>
            <CharacterPicker
              label={role}
              value={characters[index]!}
              onChange={(id) => setPicked({ ...picked, [role]: id })}
            />
          </Field>
        ))}
        <Button disabled={characters.includes("")} onClick={() => attempt(add)}>
          Add
        </Button>
      </div>
      {added && <Added {...added} />}
    </div>
  );
}

export function SystemsView(): ReactNode {
  return (
    <FormPage>
      <Hint>
        Each template adds ordinary variables and scenes for you to rewrite. It changes nothing that you have,
        and Undo takes it back.
      </Hint>
      <div className={styles.systems}>
        {STORY_SYSTEMS.map((system) => (
          <SystemCard key={system.id} system={system} />
        ))}
      </div>
    </FormPage>
  );
}
