import { z } from "zod";
import { PROGRAM_FORMAT } from "../program.ts";
import type { Program } from "../program.ts";
import { playerSettings } from "./player-settings.ts";
import { expr, flag, op, storyValue, text } from "./story-code.ts";

const word = z.string();
const maybe = word.optional();
const number = z.number();
const words = z.record(word, word);

const base = z.object({
  name: word,
  character: maybe,
  setByPlayer: flag,
  keep: z.enum(["profile", "new_game_plus"]).optional(),
  seen: maybe,
});
const levels = z.array(z.object({ name: word, from: number })).optional();
const variable = z.union([
  base.extend({ type: z.literal("boolean"), start: z.boolean() }),
  base.extend({ type: z.enum(["whole", "decimal"]), start: number, min: number, max: number, levels }),
  base.extend({ type: z.literal("one_of"), start: word, values: z.array(word) }),
  base.extend({ type: z.literal("text"), start: word, maxLength: z.int().optional() }),
]);

const persona = z.object({ id: word, name: word, pronouns: word });
const character = persona.extend({
  color: maybe,
  about: maybe,
  expressions: z.array(word),
  presentations: z.array(persona).optional(),
  player: flag,
  nameFrom: maybe,
});

const node = z.object({
  id: word,
  name: word,
  kind: z.enum(["scene", "date", "ending"]),
  title: text,
  partner: maybe,
  when: expr.optional(),
  priority: number,
  once: flag,
  code: z.array(op),
});

const outcome = z.object({
  label: word,
  sets: z.array(z.object({ variable: word, value: storyValue })),
  gains: z.array(z.object({ stat: word, reader: number, others: number })).optional(),
});
const puzzle = z.object({
  id: word,
  type: word,
  title: word,
  outcomes: z.array(outcome),
  audience: z.array(word).optional(),
  resources: z.array(word).optional(),
  config: z.unknown(),
});

const note = z.object({
  kind: z.enum(["tone", "noise", "rest"]),
  period: number,
  ticks: number,
  volume: number,
  decay: number,
});
const translation = z.object({
  language: word,
  labels: words.describe("The title, names and menus, by row id."),
  nodes: z.record(word, z.record(word, text)).describe("Texts by node id, then by line id."),
});

export const storyFile: z.ZodType<Program> = z
  .object({
    format: z.literal(PROGRAM_FORMAT),
    title: word,
    id: word,
    author: maybe,
    language: word,
    start: word,
    variables: z.array(variable),
    cast: z.array(character),
    optionKinds: z.array(z.object({ id: word, label: word, icon: maybe, color: maybe })),
    nodes: z.array(node),
    pools: z.array(z.object({ id: word, members: z.array(z.object({ node: word, weight: expr })) })),
    endings: z.array(word).describe("The nodes that `-> ending` tries, in order."),
    puzzles: z.array(puzzle),
    assets: words.describe("File paths by asset key."),
    scores: z.record(word, z.object({ voices: z.array(z.array(note)) })).optional(),
    renames: z.array(
      z.object({ kind: z.enum(["scene", "variable", "stat", "character", "asset"]), from: word, to: word }),
    ),
    player: playerSettings,
    features: z.array(z.object({ id: word, resources: z.array(word), data: z.unknown() })).optional(),
    labels: words.optional(),
    translations: z.array(translation).optional(),
  })
  .meta({ title: "Scenewright compiled story" });
