import { SpellCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Button, Dialog, Menu, showDialog, type MenuItem } from "../../kit/index.ts";
import { reveal, useFiles, usePreferences, useSnapshot } from "../../state/index.ts";
import styles from "../script.module.css";
import { dictionariesFor, type Dictionary } from "./dictionaries.ts";
import { WORD_LIST } from "./prose-words.ts";
import { toggleSpelling } from "./switch.ts";

function showLicence({ name, licence }: Dictionary): Promise<unknown> {
  return showDialog((close) => (
    <Dialog title={`The ${name} dictionary`} width={640} onClose={() => close()}>
      <textarea readOnly aria-label="Licence" className={styles.licence} value={licence} />
    </Dialog>
  ));
}

export function SpellingMenu(): ReactNode {
  const language = useSnapshot(({ declarations }) => declarations.settings.language);
  const isWanted = usePreferences(({ spelling }) => spelling !== false);
  const hasList = useFiles(({ texts }) => texts.has(WORD_LIST));
  const dictionaries = dictionariesFor(language);
  const isOn = isWanted && dictionaries.length > 0;
  const items: MenuItem[] = [
    dictionaries.length > 0
      ? { label: "Check the spelling", checked: isOn, run: toggleSpelling }
      : { label: `There is no dictionary for the language "${language}"`, disabled: true },
    {
      label: "Edit the word list",
      disabled: !hasList,
      run: () => reveal({ file: WORD_LIST }, "spelling", { focus: true }),
    },
    ...dictionaries.map((dictionary) => ({
      label: `Credits for ${dictionary.name}`,
      run: () => showLicence(dictionary),
    })),
  ];
  return (
    <Menu items={items} align="end">
      <Button variant="quiet" size="small" icon={SpellCheck}>
        {isOn ? "Spelling" : "Spelling is off"}
      </Button>
    </Menu>
  );
}
