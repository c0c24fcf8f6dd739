import { LIST_ITEM, splitList } from "#poetry";
import type { PoemContext } from "#poetry";
import { GRADES } from "#schemas";
import type { Formulas } from "#schemas";
import type { PassageRow, RoundRow, TowerRow } from "../format.ts";
import { SOURCES, shortfallOf } from "../generate/files.ts";
import dailySchema from "../json/daily-row.schema.json";
import passageSchema from "../json/passage-row.schema.json";
import towerSchema from "../json/tower-row.schema.json";
import { COLOURS } from "../modifiers/effects.ts";
import { POEM_TYPES } from "../types.ts";
import type { Challenges, Passage, PoemType, Round } from "../types.ts";
import { parseEffects } from "./parse-effects.ts";
import { TABLES } from "./sheet.ts";
import type { Cells, ReadTable } from "./sheet.ts";

const HIGHEST_FLOOR = 1000;

/** "Word select" is one type, and not two. */
function typesIn(cell: string): string[] {
  const joined = POEM_TYPES.reduce(
    (text, type) => text.replaceAll(new RegExp(type.replace("_", "[ -]"), "gi"), type),
    cell,
  );
  return joined.match(LIST_ITEM) ?? [];
}

function readPassage({ type: written, title, text }: PassageRow, cells: Cells): Passage[] {
  const type = cells.oneOf("type", typesIn(written).join(" "), Object.keys(SOURCES) as PoemType[]);
  const shortfall = type && shortfallOf(type, text);
  if (shortfall)
    cells.fail("text", `A passage for ${type} needs at least ${shortfall.fewest} ${shortfall.unit}.`);
  return type && !shortfall ? [{ type, title, text }] : [];
}

function readRounds(row: RoundRow, cells: Cells, context: PoemContext, passages: Passage[]): Round[] {
  const judges = [...context.lexicon.tastes.keys()];
  if (judges.length === 0)
    cells.fail("type", "There is nobody to judge it. Give a character a row in tables/tastes.csv.");
  const reader = row.for && cells.oneOf("for", splitList(row.for).join(" "), ["all", ...judges]);
  const effects = parseEffects(row.effects, cells, context);
  if (effects.some(({ verb }) => verb in COLOURS))
    cells.fail("effects", `Only a row of ${TABLES.modifiers} can set a colour.`);
  const shared = {
    difficulty: row.difficulty,
    name: row.name,
    prompt: row.prompt,
    reader: reader === "all" ? "" : reader,
    goal: cells.oneOf("goal", row.goal ?? "C", GRADES) ?? "C",
    effects,
  };
  return typesIn(row.type).flatMap((written) => {
    const type = cells.oneOf("type", written, [...POEM_TYPES, "random" as const]);
    if (!type) return [];
    if (!(type in SOURCES) || passages.some((passage) => passage.type === type)) return { ...shared, type };
    cells.fail(
      "type",
      `A puzzle of this type is made from a passage. Give ${type} a row in ${TABLES.passages}.`,
    );
    return [];
  });
}

export function readChallenges(
  read: ReadTable,
  fail: (path: string, cause: string) => void,
  context: PoemContext,
  formulas: Formulas,
): Pick<Challenges, "passages" | "daily" | "tower" | "paths"> {
  const passages = read(TABLES.passages, passageSchema, readPassage);
  const daily = read(TABLES.daily, dailySchema, (row: RoundRow, cells) =>
    readRounds(row, cells, context, passages),
  );
  const spans = read(TABLES.tower, towerSchema, (row: TowerRow, cells) => {
    const [, first, last = first] = /^(\d+)(?:\s*(?:to|-|–|\.\.)\s*(\d+))?$/i.exec(row.floors) ?? [];
    const [from, to] = [Number(first), Number(last)];
    const condition = row.when ?? "";
    const when = condition ? formulas.condition(condition, cells.reportAt("when")) : undefined;
    if (from >= 1 && from <= to && to <= HIGHEST_FLOOR)
      return [{ from, to, condition, when, rounds: readRounds(row, cells, context, passages) }];
    cells.fail("floors", `Write a floor from 1 to ${HIGHEST_FLOOR}, or a span such as "11 to 25".`);
    return [];
  });
  const usual = spans.filter(({ condition }) => condition === "");
  const paths = spans.flatMap(({ when, ...span }) => (when ? { ...span, when } : []));
  const tower = Array.from(
    { length: Math.max(0, ...spans.map(({ to }) => to)) },
    (_, index) => usual.findLast(({ from, to }) => from <= index + 1 && index < to)?.rounds,
  );
  const gap = tower.indexOf(undefined);
  if (gap >= 0)
    fail(
      TABLES.tower,
      `Floor ${gap + 1} has no row${paths.length > 0 ? ' without "when"' : ""}, so nobody could climb past it.`,
    );
  return { passages, daily, paths, tower: tower.map((rounds) => rounds ?? []) };
}
