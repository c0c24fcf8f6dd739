import { ChevronDown, Languages, ListPlus, Plus } from "lucide-react";
import { Suspense, useDeferredValue, useEffect, useMemo, useState, type ReactNode } from "react";
import { readLocaleFile, rowKey } from "#compiler";
import type { SourceText } from "#compiler";
import { progressOf } from "#edits";
import { languageName, languageOfFile, localesIn } from "#schemas";
import {
  Badge,
  Button,
  EmptyState,
  IconButton,
  Menu,
  Progress,
  Select,
  Spacer,
  Toolbar,
} from "../kit/index.ts";
import { attempt, countOf, formatNumber } from "../kit/index.ts";
import type { MenuItem } from "../kit/index.ts";
import { showInPreview } from "../preview/language.ts";
import { Sheet, currentTable } from "../sheet/index.ts";
import { canEdit, getProject, useFileText, useFiles, useSelection, useSnapshot } from "../state/index.ts";
import { addLanguage, addRows, exportLocale, importLocale, useChosenLocale } from "./actions.ts";
import type { Locale } from "./actions.ts";
import { localeTraits } from "./traits.ts";
import styles from "./translations.module.css";

/** An edit to a locale leaves the program as it was, so typing in the sheet asks for nothing. */
function useSourceTexts(): SourceText[] | undefined {
  const [texts, setTexts] = useState<SourceText[]>();
  const story = useSnapshot(({ program, nodes, declarations }) => [program.nodes, nodes, declarations]);
  useEffect(() => {
    attempt(async () => setTexts(await getProject().pipeline.ask("sourceTexts", undefined)));
  }, [story]);
  return texts;
}

function Tally({ file, texts }: { file: string; texts: SourceText[] }): ReactNode {
  const text = useDeferredValue(useFileText(file) ?? "");
  const { done, stale, missing } = useMemo(() => {
    const locale = readLocaleFile(text, currentTable(file, "id"));
    return {
      ...progressOf(texts, locale),
      missing: texts.filter(({ id }) => !locale.rows.has(rowKey(id))).length,
    };
  }, [file, text, texts]);
  return (
    <>
      <div className={styles.progress}>
        <Progress
          label={`${formatNumber(done)} of ${formatNumber(texts.length)} translated`}
          value={done / texts.length}
        />
      </div>
      {stale > 0 && <Badge tone="warning">{formatNumber(stale)} stale</Badge>}
      <Spacer />
      {missing > 0 && canEdit() && (
        <Button icon={ListPlus} variant="primary" onClick={() => attempt(() => addRows(file))}>
          Add {countOf(missing, "new text")}
        </Button>
      )}
    </>
  );
}

function fileItems(locale: Locale): MenuItem[] {
  return [
    {
      label: "Import a translator's file…",
      disabled: !canEdit(),
      run: () => importLocale(locale),
    },
    "separator",
    ...Object.entries({ xlsx: "Excel", csv: "CSV", xlf: "XLIFF" }).map(([ending, format]) => ({
      label: `Export as ${format}`,
      run: () => exportLocale(locale, ending),
    })),
  ];
}

export function TranslationsView(): ReactNode {
  const paths = useFiles((files) => [...localesIn(files).values()]);
  const selection = useSelection();
  useEffect(() => {
    if (selection.file && languageOfFile(selection.file)) useChosenLocale.setState(selection.file, true);
  }, [selection]);
  const chosen = useChosenLocale();
  const file = paths.find((path) => path === chosen) ?? paths[0];
  const files = useMemo(() => (file ? [file] : []), [file]);
  const texts = useSourceTexts();
  const traits = useMemo(() => texts && localeTraits(texts), [texts]);
  const add = { disabled: !canEdit(), onClick: () => attempt(addLanguage) };
  if (!file) {
    return (
      <EmptyState
        icon={Languages}
        title="No translations yet"
        action={
          <Button icon={Plus} variant="primary" {...add}>
            Add a language
          </Button>
        }
      >
        Translate the story here, line by line, or send it to a translator as a spreadsheet or as XLIFF.
      </EmptyState>
    );
  }

  const language = languageOfFile(file)!;
  const options = paths.map((path) => ({ value: path, label: languageName(languageOfFile(path)!, "en") }));
  return (
    <div className={styles.view}>
      <Toolbar label="Translation">
        <Select
          aria-label="Language"
          className={styles.language}
          value={file}
          options={options}
          onChange={(path) => useChosenLocale.setState(path, true)}
        />
        <IconButton icon={Plus} label="Add a language" {...add} />
        {texts && <Tally file={file} texts={texts} />}
      </Toolbar>
      <Suspense>
        {traits && (
          <Sheet
            files={files}
            traits={traits}
            trailing={
              <>
                <Button variant="quiet" onClick={() => showInPreview(language)}>
                  Preview
                </Button>
                <Menu items={fileItems({ language, file })}>
                  <Button variant="quiet">
                    Import and export <ChevronDown size={14} aria-hidden />
                  </Button>
                </Menu>
              </>
            }
          />
        )}
      </Suspense>
    </div>
  );
}
