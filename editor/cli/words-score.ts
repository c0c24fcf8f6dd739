import colors from "picocolors";
import { COMBOS_FILE, RULES_FILE, TASTES_FILE, findWords, isWordSheet, readPuzzlePool } from "#poetry";
import { poolScale, scorePoem } from "#poetry/scoring";
import type { ScorePart, Word } from "#poetry/scoring";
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

export async function scoreCommand(
  folder: string,
  { words = "", puzzle, explain, json }: ScoreOptions,
): Promise<void> {
  const texts = words
    .split(",")
    .map((text) => text.trim())
    .filter(Boolean);
  if (texts.length === 0) throw new Error("Give the poem's words, such as --words shadow,bloom.");
  const { lexicon, files } = await loadLexicon(folder, isScoringFile);
  const { tastes, rules, combos } = lexicon;
  if (tastes.size === 0)
    throw new Error(`There is nobody to judge the poem. Give a character a row in ${TASTES_FILE}.`);

  const pool = puzzle === undefined ? undefined : readPuzzlePool(puzzle, files.texts, lexicon);
  const poem = findWords(texts, pool?.words ?? lexicon.words, pool ? "this puzzle's pool" : "any word sheet");
  if (pool && new Set(poem).size < poem.length) throw new Error("A puzzle offers each of its words once.");
  const scores = [...tastes].map(([id, taste]) => {
    const scale =
      pool?.scale === "pool" ? poolScale([...pool.words.values()], taste, poem.length, rules) : undefined;
    return { id, ...scorePoem(poem, taste, { rules, combos, scale }) };
  });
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
