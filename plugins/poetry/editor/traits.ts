import { Pencil, Tag, Trash2 } from "lucide-react";
import { foldColumn, readNumber } from "#language";
import type { JsonSchema } from "#language";
import { attempt } from "#ui";
import type { ColumnTraits, LiveColumn, SheetTraits } from "#ui";
import { LIKING_LENGTH } from "../puzzles/liking.ts";
import comboRowSchema from "../formats/json/combo-row.schema.json";
import tasteRowSchema from "../formats/json/taste-row.schema.json";
import wordRowSchema from "../formats/json/word-row.schema.json";
import { COMBOS_FILE, RULES_FILE, TASTES_FILE, packOf } from "../lexicon/files.ts";
import { WORD_COLUMNS, toWord, wordKey } from "../lexicon/words.ts";
import { FORM_TASTES, wordPoints } from "../scoring/index.ts";
import type { Rules, Taste } from "../scoring/index.ts";
import { askToAddTag, askToRemoveTag, askToRenameTag } from "./actions.ts";
import { fillInWords, soundOut } from "./fill-in.ts";

const FROM_ZERO_TO_ONE = { middle: 0, span: 1 };

const WORD_LAYOUT: Record<string, ColumnTraits> = {
  text: { width: 130 },
  categories: { group: "Meaning", order: 3, width: 240 },
  flags: { group: "Meaning", order: 3, width: 130 },
  pos: { group: "Sound and grammar", order: 4, width: 90 },
  syllables: { group: "Sound and grammar", order: 4 },
  stress: { group: "Sound and grammar", order: 4, width: 66 },
  rhyme: { group: "Sound and grammar", order: 4, width: 130 },
};

function named(names: readonly string[], column: string): string | undefined {
  return names.find((name) => foldColumn(name) === foldColumn(column));
}

/** A heading that the format knows cannot be renamed or deleted from the sheet. */
function fromSchema({ properties }: JsonSchema, column: string): ColumnTraits | undefined {
  const name = named(Object.keys(properties), column);
  if (name) return { hint: properties[name].description, menu: name === "notes" ? undefined : [] };
  return undefined;
}

function tagColumn(tag: string, hint: string, lowest: number): ColumnTraits {
  const menu = [
    { label: "Rename the tag…", icon: Pencil, run: () => askToRenameTag(tag) },
    { label: "Delete the tag…", icon: Trash2, run: () => askToRemoveTag(tag) },
    { label: "Add a tag…", icon: Tag, run: askToAddTag },
  ];
  return { group: "Tags", order: 1, hint, heat: FROM_ZERO_TO_ONE, limits: [lowest, 1], menu };
}

export interface Tuning {
  tags: readonly string[];
  tastes: ReadonlyMap<string, Taste>;
  rules: Rules;
}

function likingColumn(taste: Taste, { tags, rules }: Tuning): LiveColumn {
  const usual = toWord({ text: "" }, tags);
  for (const tag of tags) usual.tags[tag] = 0.4;
  return {
    title: taste.character,
    group: "Liking",
    order: 2,
    hint: `The points that the word adds to a poem of ${LIKING_LENGTH} words.`,
    heat: { middle: wordPoints(usual, taste, LIKING_LENGTH, rules), span: 5 },
    value(cell) {
      const word = toWord({ text: "", categories: cell("categories"), flags: cell("flags") }, tags);
      for (const tag of tags) {
        const amount = cell(tag).trim() === "" ? 0 : readNumber(cell(tag), ",");
        if (amount === undefined || amount < 0 || amount > 1) return "";
        word.tags[tag] = amount;
      }
      return wordPoints(word, taste, LIKING_LENGTH, rules).toFixed(1);
    },
  };
}

export function wordTraits(tuning: Tuning, files: readonly string[]): SheetTraits {
  const pack: LiveColumn = { title: "pack", order: 6, width: 90, value: (_, file) => packOf(file) };
  return {
    key: "text",
    rowName: "word",
    columns: [...WORD_COLUMNS, ...tuning.tags],
    newRowsIn: files.find((file) => packOf(file) === "core"),
    describe(column) {
      const tag = named(tuning.tags, column);
      if (tag) return tagColumn(tag, "From 0 to 1.", 0);
      return { order: 5, ...fromSchema(wordRowSchema, column), ...WORD_LAYOUT[foldColumn(column)] };
    },
    live: [
      ...[...tuning.tastes.values()].map((taste) => likingColumn(taste, tuning)),
      ...(files.length > 1 ? [pack] : []),
    ],
    onAdded: (file, texts) => attempt(() => fillInWords(file, texts)),
    onRenamed: (file, text, old) => wordKey(text) !== wordKey(old) && attempt(() => soundOut(file, text)),
  };
}

function tasteTraits(tags: readonly string[]): SheetTraits {
  return {
    key: "character",
    columns: ["character", ...tags, "loves", "hates"],
    describe(column) {
      const tag = named(tags, column);
      if (tag) return tagColumn(tag, "How much this tag counts, from -1 to 1.", -1);
      const known = fromSchema(tasteRowSchema, column);
      if (named(FORM_TASTES, column))
        return { ...known, group: "Form", order: 3, heat: FROM_ZERO_TO_ONE, limits: [0, 1] };
      return named(["loves", "hates"], column)
        ? { ...known, group: "Categories", order: 2 }
        : { ...known, order: 4 };
    },
  };
}

const COMBO_TRAITS: SheetTraits = {
  key: "name",
  rowName: "combo",
  columns: ["name", "kind", "of", "at_least", "everyone"],
  describe(column) {
    const known = fromSchema(comboRowSchema, column);
    const points = { group: "Points", heat: { middle: 0, span: 12 } };
    if (known) return foldColumn(column) === "everyone" ? { ...known, ...points } : known;
    return { ...points, hint: "The points from this character." };
  },
};

/** Undefined for a table that scoring does not read. */
export function tableTraits(file: string, tags: readonly string[]): SheetTraits | undefined {
  const path = file.toLowerCase();
  if (path === TASTES_FILE) return tasteTraits(tags);
  if (path === RULES_FILE) return { key: "setting", rowName: "setting" };
  return path === COMBOS_FILE ? COMBO_TRAITS : undefined;
}
