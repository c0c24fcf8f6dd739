import { Download, Plus, Table, Upload } from "lucide-react";
import { useEffect, useMemo, type ReactNode } from "react";
import { comparePaths } from "#schemas";
import {
  Button,
  EmptyState,
  IconButton,
  Menu,
  Select,
  Sheet,
  WithPoolOdds,
  attempt,
  canEdit,
  useFiles,
  useSelection,
} from "#ui";
import type { Choice, MenuItem, Selection } from "#ui";
import { COMBOS_FILE, RULES_FILE, TASTES_FILE, isWordSheet, packOf } from "../lexicon/files.ts";
import {
  addTable,
  askToAddPack,
  askToAddTable,
  askToAddTag,
  exportWords,
  importWords,
  startWithWords,
} from "./actions.ts";
import { useBalanceBesideSheet } from "./balance/use-beside-sheet.ts";
import { ALL_WORDS, chooseSheet, useChosenSheet } from "./chosen-sheet.ts";
import { tableTraits, wordTraits } from "./traits.ts";
import { useLexicon } from "./use-lexicon.ts";

const SCORING_TABLES = { Tastes: TASTES_FILE, Combos: COMBOS_FILE, "Scoring rules": RULES_FILE };
const FORMATS = { xlsx: "Excel workbook", csv: "CSV", tsv: "TSV", json: "JSON" } as const;

function labelOf(file: string): string {
  if (isWordSheet(file)) return `Words: ${packOf(file)}`;
  return /^tables\//i.test(file) ? `Table: ${file.slice("tables/".length, -".csv".length)}` : file;
}

function sheetChoices(files: readonly string[]): Choice[] {
  const packs = files.filter(isWordSheet);
  const tables = files.filter((file) => /^tables\//i.test(file));
  const listed = new Set([...packs, ...tables, ...files]);
  const all = packs.length > 1 ? [{ value: ALL_WORDS, label: "All words" }] : [];
  return [...all, ...[...listed].map((value) => ({ value, label: labelOf(value) }))];
}

function addItems(files: readonly string[]): MenuItem[] {
  const absent = Object.entries(SCORING_TABLES).filter(
    ([, path]) => !files.some((file) => file.toLowerCase() === path),
  );
  return [
    { label: "Tag…", run: () => attempt(askToAddTag) },
    { label: "Word pack…", run: () => attempt(askToAddPack) },
    { label: "Table…", run: () => attempt(askToAddTable) },
    ...absent.map(([label, path]) => ({ label, run: () => attempt(() => addTable(path)) })),
  ];
}

function WordButtons({ file }: { file?: string }): ReactNode {
  const exports = Object.entries(FORMATS).map(([format, label]) => ({
    label,
    run: () => attempt(() => exportWords(format as keyof typeof FORMATS, file)),
  }));
  return (
    <>
      <IconButton
        icon={Upload}
        disabled={!canEdit()}
        label="Import words"
        onClick={() => attempt(() => importWords(file && packOf(file)))}
      />
      <Menu items={exports} align="end">
        <IconButton icon={Download} label="Export these words" />
      </Menu>
    </>
  );
}

function NoWords(): ReactNode {
  const actions = (
    <>
      <Button variant="primary" disabled={!canEdit()} onClick={() => attempt(startWithWords)}>
        Add the starter words
      </Button>
      <Button disabled={!canEdit()} onClick={() => attempt(askToAddPack)}>
        Start a word pack
      </Button>
      <Button disabled={!canEdit()} onClick={() => attempt(() => importWords())}>
        Import words
      </Button>
      <Button disabled={!canEdit()} onClick={() => attempt(askToAddTable)}>
        Add a table
      </Button>
    </>
  );
  return (
    <EmptyState icon={Table} title="No words or tables yet" action={actions}>
      Here you rate the words of your poem puzzles, and tune tables such as your characters' tastes.
    </EmptyState>
  );
}

/** The view is mounted anew each time that it is shown, and must not follow an old selection again. */
let followed: Selection | undefined;

export function WordsView(): ReactNode {
  const files = useFiles(({ texts }) =>
    [...texts.keys()].filter((file) => /^(?!locales\/).*\.csv$/i.test(file)).sort(comparePaths),
  );
  const { tags, tastes, rules } = useLexicon();
  useBalanceBesideSheet(tastes.size > 0);
  const chosen = useChosenSheet();
  const choices = sheetChoices(files);
  const isOwn = ({ value }: Choice): boolean => /^(\*$|words\/|tables\/)/i.test(value);
  const id = (choices.find(({ value }) => value === chosen) ?? choices.find(isOwn))?.value;
  const shown = useMemo(
    () => files.filter((file) => (id === ALL_WORDS ? isWordSheet(file) : file === id)),
    [files, id],
  );
  const isWords = shown.some(isWordSheet);
  const traits = useMemo(
    () => (isWords ? wordTraits({ tags, tastes, rules }, shown) : tableTraits(shown[0] ?? "", tags)),
    [isWords, shown, tags, tastes, rules],
  );

  const selection = useSelection();
  useEffect(() => {
    if (followed === selection) return;
    followed = selection;
    if (selection.file && files.includes(selection.file) && !shown.includes(selection.file))
      chooseSheet(selection.file);
  });

  if (id === undefined) return <NoWords />;
  return (
    <WithPoolOdds file={id}>
      <Sheet
        files={shown}
        traits={traits}
        leading={<Select aria-label="Sheet" value={id} options={choices} onChange={chooseSheet} />}
        trailing={
          <>
            <Menu items={addItems(files)} align="end">
              <IconButton icon={Plus} disabled={!canEdit()} label="Add a tag, a pack or a table" />
            </Menu>
            {isWords && <WordButtons file={id === ALL_WORDS ? undefined : id} />}
          </>
        }
      />
    </WithPoolOdds>
  );
}
