import { z } from "zod";
import { PRONOUN_FORMS } from "../code.ts";
import type { Expr, Op, Text } from "../code.ts";

// Each format is held to its type in code.ts, so a field that is added there and required fails to compile here.

export const flag = z.literal(true).optional();
export const storyValue = z.union([z.boolean(), z.number(), z.string()]);

const OPERATORS = [
  "or",
  "and",
  "==",
  "!=",
  "<",
  "<=",
  ">",
  ">=",
  "+",
  "-",
  "*",
  "/",
  "div",
  "%",
  "join",
] as const;

export const expr: z.ZodType<Expr> = z
  .lazy(() =>
    z.union([
      z.object({ kind: z.literal("value"), value: storyValue }),
      z.object({ kind: z.literal("variable"), name: z.string() }),
      z.object({ kind: z.literal("visits"), node: z.string() }),
      z.object({
        kind: z.literal("trait"),
        character: z.string(),
        trait: z.enum(["name", "plural", ...PRONOUN_FORMS]),
      }),
      z.object({ kind: z.enum(["not", "negate"]), operand: expr }),
      z.object({ kind: z.literal("binary"), operator: z.enum(OPERATORS), left: expr, right: expr }),
      z.object({
        kind: z.literal("function"),
        name: z.enum(["random", "min", "max", "round", "floor", "ceil"]),
        args: z.array(expr),
      }),
      z.object({ kind: z.literal("if"), when: expr, yes: expr, no: expr }),
    ]),
  )
  .meta({
    id: "expression",
    description: '"/" keeps fractions, "div" rounds toward zero, and "join" joins text.',
  });

const phrase = z.array(z.string()).describe("Pieces, between which the number goes.");
const counting = z.object({
  type: z.enum(["cardinal", "ordinal"]),
  language: z.string(),
  forms: z.object({ other: phrase }).catchall(phrase),
});

export const text: z.ZodType<Text> = z
  .lazy(() => {
    const part = z.union([
      z.string(),
      z.object({ kind: z.literal("mark"), mark: z.enum(["i", "/i", "b", "/b", "br", "/speed"]) }),
      z.object({ kind: z.literal("mark"), mark: z.enum(["pause", "speed"]), amount: z.number() }),
      z.object({
        kind: z.literal("insert"),
        value: expr,
        filters: z.array(z.enum(["cap", "upper", "lower", "short"])),
        counting: counting.optional(),
      }),
      z.object({ kind: z.literal("if"), when: expr, yes: text, no: text }),
    ]);
    return z.union([z.string(), z.array(part)]);
  })
  .meta({ id: "text", description: "Plain words, or parts when there are values or markup." });

const id = z.string();
const at = z.int().describe("Lines below the node's == line.");
const to = z.int().describe("An index into the node's code.");
const option = z.object({
  id,
  at,
  text,
  to,
  when: expr.optional(),
  once: flag,
  locked: flag,
  kinds: z.array(id).optional(),
});
const args = z.record(z.string(), z.union([z.string(), z.number(), z.null()]));

export const op: z.ZodType<Op> = z
  .union([
    z.object({ op: z.literal("line"), at, id, text, speaker: id.optional(), expression: id.optional() }),
    z.object({ op: z.literal("choice"), at, options: z.array(option), to }),
    z.object({ op: z.literal("goto"), at, to }),
    z.object({ op: z.literal("unless"), at, when: expr, to }),
    z.object({ op: z.literal("once"), at, id, to }),
    z.object({ op: z.literal("set"), at, variable: id, value: expr }),
    z.object({ op: z.literal("jump"), at, node: id }),
    z.object({ op: z.literal("ending"), at }),
    z.object({ op: z.literal("call"), at, id, node: id }),
    z.object({ op: z.enum(["draw", "offer"]), at, id, pool: id }),
    z.object({ op: z.enum(["return", "end"]), at }),
    z.object({ op: z.literal("direct"), at, name: id, args, text: text.optional() }),
    z.object({ op: z.literal("ask"), at, id, variable: id, text }),
    z.object({ op: z.literal("puzzle"), at, id, puzzle: id, character: id.optional() }),
  ])
  .meta({ id: "op" });
