import { ImagePlus, Pencil, Star, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { CAST_FILE, foldName, type Character } from "#schemas";
import { chooseFileFor } from "../../assets/actions.ts";
import { IconButton, Segmented, attempt } from "../../kit/index.ts";
import { askToRename } from "../../script/rename.ts";
import { useAssetFileUrl, useSnapshot } from "../../state/index.ts";
import { nameFrom } from "../controls/pickers.tsx";
import { setYaml } from "../controls/yaml-file.ts";
import styles from "./expressions.module.css";
import { AddByName } from "../schema/add-by-name.tsx";
import { Section } from "../schema/schema-form.tsx";

/** `keys` are the asset keys where the picture may lie. A new one goes to the first. */
function Sprite({ name, keys }: { name: string; keys: string[] }): ReactNode {
  const file = useSnapshot(({ program }) => keys.map((key) => program.assets[key]).find(Boolean));
  const url = useAssetFileUrl(file);
  const choose = (): Promise<void> => chooseFileFor({ key: keys[0]!, name, medium: "image", file });
  return (
    <button type="button" aria-label={`Choose the picture for ${name}`} onClick={() => attempt(choose)}>
      {url ? <img src={url} alt="" /> : <ImagePlus size={20} aria-hidden />}
    </button>
  );
}

export function Expressions({ character, names }: { character: Character; names: string[] }): ReactNode {
  const forms = character.presentations?.map(({ id }) => id) ?? [];
  const [chosen, setChosen] = useState("");
  const form = forms.includes(chosen) ? chosen : forms[0];
  const own = `cast/${character.id}`;
  const folders = [...(form === forms[0] ? [own] : []), ...(form ? [`${own}/${form}`] : [])];
  const change = (next: string[]): boolean => setYaml(CAST_FILE, [character.id, "expressions"], next);
  function add(typed: string[]): string | undefined {
    const added = [...new Set(typed.map(nameFrom))];
    const known = added.find((name) => names.map(foldName).includes(foldName(name)));
    if (known) return `"${known}" is already there.`;
    change([...names, ...added]);
    return undefined;
  }
  return (
    <Section label="Expressions" hint="The first is shown by default. Click one to give it a picture.">
      {form && forms.length > 1 && (
        <div>
          <Segmented
            label="Pictures of"
            value={form}
            options={forms.map((id) => ({ value: id, label: id }))}
            onChange={setChosen}
          />
        </div>
      )}
      <div className={styles.sprites}>
        {names.map((name, index) => (
          <figure key={name}>
            <Sprite name={name} keys={folders.map((folder) => foldName(`${folder}/${name}`))} />
            <figcaption>{name}</figcaption>
            <span>
              {index > 0 && (
                <IconButton
                  icon={Star}
                  size="small"
                  label={`Show ${name} by default`}
                  onClick={() => change([name, ...names.toSpliced(index, 1)])}
                />
              )}
              <IconButton
                icon={Pencil}
                size="small"
                label={`Rename ${name}`}
                onClick={() => attempt(() => askToRename("expression", `${character.id}.${name}`))}
              />
              <IconButton
                icon={X}
                size="small"
                label={`Remove ${name}`}
                onClick={() => change(names.toSpliced(index, 1))}
              />
            </span>
          </figure>
        ))}
      </div>
      <AddByName
        label="Expressions"
        placeholder={names.length === 0 ? "neutral, happy, sad" : undefined}
        onAdd={add}
      />
    </Section>
  );
}
