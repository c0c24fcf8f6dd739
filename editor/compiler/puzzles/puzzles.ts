import { placeProblems, problem, schema } from "#language";
import { GRADES, comparePaths, foldName, puzzleNameOf } from "#schemas";
import type { Diagnostic, Puzzle, PuzzleType, Variable } from "#schemas";
import type { Declared } from "../declare/declare.ts";
import { keepLatest } from "../memo.ts";
import { compilePuzzle, readPuzzle } from "./read-puzzle.ts";
import type { CompiledPuzzle, PuzzleFile } from "./read-puzzle.ts";

const RESULTS: Variable[] = [
  { name: "poem.score", type: "whole", start: 0, min: 0, max: 100 },
  { name: "poem.grade", type: "one_of", start: "C", values: [...GRADES] },
];

export interface CompiledPuzzles {
  /** With the variables that hold a puzzle's result, if the project has puzzles. */
  declared: Declared;
  puzzles: Puzzle[];
  /** Each file's name as written, by id. Broken ones are here too. */
  names: ReadonlyMap<string, string>;
  diagnostics: Diagnostic[];
}

interface Cached extends CompiledPuzzle {
  file: PuzzleFile;
  context: unknown;
}

function repeated({ name, path, text }: PuzzleFile): Diagnostic[] {
  const cause = `Another puzzle is already called "${name}". Rename one of the two files.`;
  return placeProblems([problem(schema(cause), { from: 0, to: 0 })], text, path);
}

/** Compiles puzzles/, and builds a puzzle again only when its file or its type's context has changed. */
export class Puzzles {
  private readonly types: readonly PuzzleType[];
  private cache = new Map<string, Cached>();
  private puzzles: Puzzle[] = [];

  /** `used` lists the ids of the types in use. It is text, so that an equal list is the same argument. */
  private readonly withResults = keepLatest((declared: Declared, used: string): Declared => {
    const own = this.types.flatMap(({ id, variables = [] }) =>
      used.split(" ").includes(id) ? variables : [],
    );
    const variables = new Map(declared.declarations.variables);
    for (const variable of [...RESULTS, ...own]) variables.set(variable.name, variable);
    return { ...declared, declarations: { ...declared.declarations, variables } };
  });

  constructor(types: readonly PuzzleType[]) {
    this.types = types;
  }

  compile(texts: ReadonlyMap<string, string>, declared: Declared): CompiledPuzzles {
    const { settings, cast, variables } = declared.declarations;
    const cache = new Map<string, Cached>();
    const names = new Map<string, string>();
    const diagnostics: Diagnostic[] = [];
    const puzzles: Puzzle[] = [];
    // Types that share their context function share one call to it.
    const contexts = new Map<unknown, unknown>();

    for (const path of [...texts.keys()].filter(puzzleNameOf).sort(comparePaths)) {
      const text = texts.get(path)!;
      const earlier = this.cache.get(path);
      const file =
        earlier?.file.text === text ? earlier.file : readPuzzle(path, puzzleNameOf(path)!, text, this.types);
      if (names.has(foldName(file.name))) {
        diagnostics.push(...repeated(file));
        continue;
      }
      const read = file.type?.context;
      if (read && !contexts.has(read)) contexts.set(read, read({ texts, settings, cast, variables }));
      const context = contexts.get(read);
      const isKept = earlier?.file === file && earlier.context === context;
      const compiled = isKept ? earlier : { file, context, ...compilePuzzle(file, context) };
      cache.set(path, compiled);
      names.set(foldName(file.name), file.name);
      diagnostics.push(...compiled.diagnostics);
      if (compiled.puzzle) puzzles.push(compiled.puzzle);
    }

    this.cache = cache;
    if (puzzles.length !== this.puzzles.length || puzzles.some((puzzle, at) => puzzle !== this.puzzles[at]))
      this.puzzles = puzzles;
    const used = [...new Set([...cache.values()].map(({ file }) => file.type?.id))].join(" ");
    return {
      declared: cache.size > 0 ? this.withResults(declared, used) : declared,
      puzzles: this.puzzles,
      names,
      diagnostics,
    };
  }
}
