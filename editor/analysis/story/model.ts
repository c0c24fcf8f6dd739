import type { Expr, Program, ProgramNode } from "#schemas";
import { Story } from "#vm";
import { StoryGraph } from "./graph.ts";
import { findRelevance } from "./relevance.ts";
import type { Relevance } from "./relevance.ts";
import { Setters } from "./setters.ts";

/** A story with the facts about its shape that every analysis needs. */
export interface Model {
  story: Story;
  nodes: ProgramNode[];
  graph: StoryGraph;
  relevance: Relevance;
  setters: Setters;
}

const models = new WeakMap<Program, Model>();

export function modelOf(program: Program): Model {
  if (!models.has(program)) models.set(program, createModel(program));
  return models.get(program)!;
}

/** `watched` are conditions that proofs follow, besides the story's own. */
export function createModel(program: Program, watched: readonly Expr[] = []): Model {
  const story = new Story(program);
  const setters = new Setters(program);
  return {
    story,
    nodes: program.nodes,
    graph: new StoryGraph(story),
    relevance: findRelevance(program, setters, watched),
    setters,
  };
}

/** An op to get to. An ending is reached when it runs out, which is `pc: "end"`. */
export interface Goal {
  node: number;
  pc: number | "end";
}

/** Option numbers, counted from 1, that lead to a goal when the dice have this seed. */
export interface Route {
  choose: number[];
  seed: number;
  /** The endings that it passes first, by name. The number after each is the seed of New Game+. */
  after?: string[];
}
