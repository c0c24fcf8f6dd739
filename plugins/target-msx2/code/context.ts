import type { Artwork } from "#game";
import { expressionsIn, expressionsOf, foldName, partsOf } from "#schemas";
import type { Op, Program } from "#schemas";
import type { PictureKind } from "../pictures/convert.ts";
import type { Profile } from "../profile.ts";
import { MemoryMap } from "./memory-map.ts";
import { Script } from "./script.ts";

/** What every part of the code generator works with. */
export interface Context extends Profile {
  program: Program;
  script: Script;
  memory: MemoryMap;
  /** By folded character id, the expressions that the scripts use. An actor holds a place in this list, from 1. */
  expressions: Map<string, string[]>;
  /** The folded names of the variables that anything sets. */
  assigned: Set<string>;
  /** The pictures that the code refers to, by label. */
  pictures: Map<string, { kind: PictureKind; art: Artwork }>;
  /** The words that can get into a text variable or under a filter, whose case may then change in play. */
  looseWords: Set<string>;
  uses: { filters: boolean; typing: boolean };
}

function countedNodes({ nodes, pools }: Program): Set<string> {
  const formulas = [
    ...nodes.flatMap(({ code, when, title }) => [
      ...code.flatMap((op) => expressionsOf(op).map(({ expr }) => expr)),
      ...expressionsIn(title),
      ...(when ? [when] : []),
    ]),
    ...pools.flatMap(({ members }) => members.map(({ weight }) => weight)),
  ];
  return new Set([
    ...formulas.flatMap(partsOf).flatMap((part) => (part.kind === "visits" ? [part.node] : [])),
    ...nodes.flatMap(({ id, once }) => (once ? [id] : [])),
  ]);
}

function usedExpressions(ops: readonly Op[]): Context["expressions"] {
  const used: Context["expressions"] = new Map();
  for (const op of ops) {
    if (op.op !== "line" && op.op !== "direct") continue;
    const { character, expression } = op.op === "line" ? { ...op, character: op.speaker } : op.args;
    if (typeof character !== "string" || typeof expression !== "string") continue;
    const list = used.get(foldName(character)) ?? [];
    if (!list.includes(expression)) used.set(foldName(character), [...list, expression]);
  }
  return used;
}

export function createContext(program: Program, profile: Profile): Context {
  const ops = program.nodes.flatMap(({ code }) => code);
  const setters = [
    ...ops,
    ...program.puzzles.flatMap(({ outcomes }) => outcomes.flatMap(({ sets }) => sets)),
  ];
  return {
    ...profile,
    program,
    script: new Script(),
    memory: new MemoryMap(profile.declared, countedNodes(program)),
    expressions: usedExpressions(ops),
    assigned: new Set(setters.flatMap((setter) => ("variable" in setter ? [foldName(setter.variable)] : []))),
    pictures: new Map(),
    looseWords: new Set(),
    uses: { filters: false, typing: false },
  };
}
