import type { JobContext } from "#pipeline";
import type { Puzzle } from "#schemas";
import { lexiconSource } from "../lexicon/lexicon.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { sharedLexicon } from "../puzzles/context.ts";
import { fileOfPuzzle } from "./check.ts";
import { inStoryOrder, sittingsInUse } from "./readers.ts";
import type { PuzzleEntry } from "./reports.ts";
import { ROOM, sittingsOf } from "./sitting.ts";
import type { Sitting } from "./sitting.ts";
import { isPoemPuzzleType } from "./survey.ts";
import { STEPS, Trial, advance } from "./trial.ts";

export type Studied = Pick<JobContext, "project" | "plugins">;

export interface Study {
  puzzle: Puzzle;
  entry: PuzzleEntry;
  /** One for each judge, and one for the room if the story has a poem written for nobody. */
  sittings: Sitting[];
}

/** How long the worker plays before it answers, and is free to compile the next edit. */
const SLICE_MS = 20;
/** The first slice after an edit is short, so that its effect shows at once. */
const FIRST_SLICE_MS = 6;

export function lexiconIn({ project: { files, settings, program } }: Studied): Lexicon {
  return sharedLexicon(lexiconSource(files.texts, settings, program.cast));
}

/** The poem puzzle with this id, or without an id all of them. */
export function studiesOf({ project: { program, files }, plugins }: Studied, id?: string): Study[] {
  const types = plugins.flatMap((plugin) => plugin.puzzles ?? []).filter(isPoemPuzzleType);
  return inStoryOrder(program).flatMap((puzzle) => {
    const type = types.find((known) => known.id === puzzle.type);
    if (!type || (id !== undefined && puzzle.id !== id)) return [];
    const all = sittingsOf(puzzle, type);
    const hasRoom = sittingsInUse(program, all).some(({ reader }) => reader === ROOM);
    return {
      puzzle,
      entry: { id: puzzle.id, title: puzzle.title, file: fileOfPuzzle(files.texts, puzzle.id) },
      sittings: all.filter(({ reader }) => hasRoom || reader !== ROOM),
    };
  });
}

const trials = new Map<string, Trial>();

export function trialOf(sitting: Sitting): Trial {
  const key = `${sitting.puzzle} ${sitting.reader}`;
  const earlier = trials.get(key);
  const trial = earlier?.sitting === sitting ? earlier : new Trial(sitting, earlier);
  trials.set(key, trial);
  return trial;
}

/** Plays these puzzles for one slice of time, and gives the share of the playing that is done. */
export function playOn(studies: readonly Study[]): number {
  const all = studies.flatMap(({ sittings }) => sittings.map(trialOf));
  advance(all, all.every(({ taken }) => taken === 0) ? FIRST_SLICE_MS : SLICE_MS);
  return all.length === 0 ? 1 : all.reduce((sum, { taken }) => sum + taken, 0) / (all.length * STEPS);
}
