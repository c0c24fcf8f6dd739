import { schema } from "#language";
import { DEFAULT_RULES, gradeOf } from "#poetry/scoring";
import { outcomeAt } from "#schemas";
import type { BuiltPuzzle, Plugin, PuzzleOutcome, PuzzleReport, PuzzleType, Timing } from "#schemas";
import type { TimingFile } from "./format.ts";
import fileSchema from "./schema.json" with { type: "json" };

const PLACES = Array.from({ length: 101 }, (_, place) => place);

function outcomeOf({ label, score }: NonNullable<TimingFile["miss"]>): PuzzleOutcome {
  return {
    label: String(label),
    sets: [
      { variable: "poem.score", value: score },
      { variable: "poem.grade", value: gradeOf(score, DEFAULT_RULES) },
    ],
  };
}

/** Route search takes every outcome, so one that no player can get is refused or left out. */
function build(file: TimingFile, _context: undefined, report: PuzzleReport): BuiltPuzzle<Timing> {
  const zones = file.zones.map(({ from, to }, outcome) => ({ outcome, from, to }));
  const config = { sweepMs: file.sweep_ms ?? 1500, zones, miss: zones.length };
  const possible = new Set(PLACES.map((place) => outcomeAt(config, place)));
  for (const { outcome, from, to } of zones) {
    if (possible.has(outcome)) continue;
    const cause =
      from > to
        ? `This zone runs backwards, from ${from} to ${to}. Swap the two.`
        : "The zones above this one cover all of it. Put the narrowest first.";
    report(schema(cause), "zones", outcome);
  }
  const outcomes = file.zones.map(outcomeOf);
  if (!possible.has(config.miss)) return { config: { ...config, miss: 0 }, outcomes };
  return { config, outcomes: [...outcomes, outcomeOf(file.miss ?? { label: "Missed", score: 0 })] };
}

const timing: PuzzleType<TimingFile, Timing, undefined> = {
  id: "timing",
  label: "Timing",
  summary: "Stop a moving marker inside a zone.",
  schema: fileSchema,
  starter: {
    sweep_ms: 1500,
    zones: [
      { label: "Perfect", from: 44, to: 56, score: 100 },
      { label: "Close", from: 30, to: 70, score: 60 },
    ],
  },
  resources: ["timing.css", "timing.js"],
  context: () => undefined,
  build,
};

export const timingPuzzle: Plugin = { name: "puzzle-timing", puzzles: [timing] };
