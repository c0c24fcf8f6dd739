import { COMBOS_FILE, RULES_FILE, TASTES_FILE, findWords, isWordSheet } from "#poetry";
import { scorePoem } from "#poetry/scoring";
import type { ScorePart, Word } from "#poetry/scoring";
import type { Lexicon } from "#poetry";
import { listWithOr } from "#language";
import { foldName, puzzleNameOf } from "#schemas";
import type { Puzzle } from "#schemas";
import { scoreInPuzzle } from "../../plugins/puzzle-word-select/score-words.ts";
import { colors } from "./colors.ts";
import { printJson, printable } from "./report.ts";
import { loadLexicon } from "./words-project.ts";

export interface ScoreOptions {
  words?: string;
  puzzle?: string;
  explain?: boolean;
  json?: boolean;
}

function isScoringFile(file: string): boolean {
  return isWordSheet(file) || [TASTES_FILE, COMBOS_FILE, RULES_FILE].includes(file.toLowerCase());
}

function explainPart({ source, name, words, points }: ScorePart, poem: Word[]): string {
  const label = source === name ? name : `${source} ${name}`;
  const from = source === "tag" ? "" : words.map((index) => poem[index]!.text).join(", ");
  return `  ${points.toFixed(1).padStart(6)}  ${printable(label)} ${colors.dim(printable(from))}`.trimEnd();
}

function scoreAlone(
  { words, tastes, rules, combos }: Lexicon,
  texts: string[],
): ReturnType<typeof scoreInPuzzle> {
  const poem = findWords(texts, words, "any word sheet");
  return {
    poem,
    scores: [...tastes].map(([id, taste]) => ({ id, ...scorePoem(poem, taste, { rules, combos }) })),
  };
}

function findPuzzle(puzzles: Puzzle[], name: string): Puzzle {
  const puzzle = puzzles.find(({ id }) => id === foldName(name));
  if (puzzle) return puzzle;
  const choice = puzzles.length > 0 ? ` Choose ${listWithOr(puzzles.map(({ id }) => id))}.` : "";
  throw new Error(`No puzzle is called "${name}".${choice}`);
}

export async function scoreCommand(
  folder: string,
  { words = "", puzzle, explain, json }: ScoreOptions,
): Promise<void> {
  const texts = words
    .split(",")
    .map((text) => text.trim())
    .filter(Boolean);
  if (texts.length === 0) throw new Error("Give the poem's words, such as --words shadow,bloom.");
  const isItsFile = (file: string): boolean => foldName(puzzleNameOf(file) ?? "/") === foldName(puzzle ?? "");
  const { lexicon, puzzles } = await loadLexicon(folder, (file) => isScoringFile(file) || isItsFile(file));
  if (lexicon.tastes.size === 0)
    throw new Error(`There is nobody to judge the poem. Give a character a row in ${TASTES_FILE}.`);

  const { poem, scores } =
    puzzle === undefined ? scoreAlone(lexicon, texts) : scoreInPuzzle(findPuzzle(puzzles, puzzle), texts);
  if (json) {
    const entries = scores.map(({ id, parts, ...score }) => [id, explain ? { ...score, parts } : score]);
    return printJson({ scores: Object.fromEntries(entries) });
  }
  const width = Math.max(...scores.map(({ id }) => id.length));
  for (const { id, raw, score, grade, parts } of scores) {
    const line = `${printable(id).padEnd(width)}  ${colors.bold(grade)} ${String(score).padStart(3)}  ${colors.dim(`raw ${raw}`)}`;
    const reasons = parts.filter(({ points }) => explain && points !== 0).sort((a, b) => b.points - a.points);
    console.log([line, ...reasons.map((part) => explainPart(part, poem))].join("\n"));
  }
}
