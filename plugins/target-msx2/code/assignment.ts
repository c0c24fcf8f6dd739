import type { Expr, Variable } from "#schemas";
import { piecesOfValue, wordsIn } from "../text/pieces.ts";
import type { Context } from "./context.ts";
import { constant, equals } from "./declared.ts";
import { lengthOf, sizeOf } from "./memory-map.ts";
import { boundsOf, isWithin } from "./ranges.ts";
import { far, word } from "./script.ts";
import { storeText, writeValue } from "./values.ts";

function store({ script, memory }: Context, variable: Variable): void {
  script.op(sizeOf(variable) === 1 ? "store_byte" : "store_word", word(memory.variables.get(variable)!));
}

function storeClamped(context: Context, variable: Variable & { min: number; max: number }): void {
  const { script } = context;
  const routine = script.routine(`set ${variable.name}`, () => {
    script.against("max", variable.min);
    script.against("min", variable.max);
    store(context, variable);
  });
  script.op("gosub", far(routine));
}

/** A word from another list that this one lacks gives the starting value, as in the VM. */
function refuseStrangers(context: Context, variable: Variable & { type: "one_of" }, value: Expr): void {
  const strangers = context.declared.wordsOf(value)?.filter((each) => !variable.values.includes(each));
  for (const stranger of new Set(strangers)) {
    writeValue(context, equals(variable.name, stranger));
    context.script.branch(() => writeAssignment(context, variable.name, constant(variable.start)));
  }
}

export function writeAssignment(context: Context, name: string, value: Expr): void {
  const { declared, memory } = context;
  const variable = declared.variable(name);
  if (!variable) return;
  if (variable.type === "text") {
    const pieces = piecesOfValue(value, declared);
    for (const words of wordsIn(pieces)) context.looseWords.add(words);
    return storeText(context, pieces, memory.variables.get(variable)!, lengthOf(variable));
  }
  writeValue(context, value);
  if (variable.type === "whole" && !isWithin(boundsOf(value, declared), variable))
    return storeClamped(context, variable);
  store(context, variable);
  if (variable.type === "one_of") refuseStrangers(context, variable, value);
}
