import { parseTable, placeProblems, readRecords } from "#language";
import { GRADES, foldName } from "#schemas";
import type { Diagnostic, Grade } from "#schemas";
import reactionRowSchema from "../formats/json/reaction-row.schema.json";
import { cellOf, notOneOf, repeatedRow, unknownColumns } from "../lexicon/cells.ts";
import type { PoemConfig } from "./types.ts";

export const REACTIONS_FILE = "tables/reactions.csv";

type ReactionRow = { character: string; set?: string } & Partial<Record<Grade, string>>;

export interface Reactions {
  /** By the set's folded name. The usual one is "". */
  sets: Map<string, PoemConfig["reactions"]>;
  diagnostics: Diagnostic[];
}

export function readReactions(file: string, text: string, cast: readonly string[]): Reactions {
  const table = parseTable(text, "character");
  const { records, problems } = readRecords<ReactionRow>(table, reactionRowSchema);
  problems.push(...unknownColumns(table, reactionRowSchema, "grade"));
  const sets: Reactions["sets"] = new Map();
  for (const { value, row } of records) {
    const { character, set = "" } = value;
    const lines = Object.fromEntries(
      GRADES.flatMap((grade) => (value[grade] ? [[grade, value[grade]]] : [])),
    );
    const id = foldName(character);
    const known = sets.get(foldName(set)) ?? {};
    if (!cast.includes(id)) problems.push(notOneOf(table, cellOf(table, row, "character"), character, cast));
    else if (Object.hasOwn(known, id)) problems.push(repeatedRow(table, row, "character", character));
    else sets.set(foldName(set), { ...known, [id]: lines });
  }
  return { sets, diagnostics: placeProblems(problems, text, file) };
}
