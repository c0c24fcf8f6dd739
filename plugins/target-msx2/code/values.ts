import type { BinaryOperator, Expr, Text, Value, Variable } from "#schemas";
import type { Counted } from "../text/counting.ts";
import { piecesOf, piecesOfValue, wordsIn } from "../text/pieces.ts";
import type { Piece } from "../text/pieces.ts";
import type { Context } from "./context.ts";
import { FILTER } from "./format.ts";
import type { OpName } from "./format.ts";
import { sizeOf } from "./memory-map.ts";
import { far, word } from "./script.ts";

// Values and texts hold one another, so their code is written together.

const OPERATORS: Partial<Record<BinaryOperator, OpName[]>> = {
  "+": ["add"],
  "-": ["subtract"],
  "*": ["multiply"],
  div: ["divide"],
  "%": ["remainder"],
  "==": ["equal"],
  "!=": ["equal", "not"],
  "<": ["less"],
  ">": ["greater"],
  "<=": ["greater", "not"],
  ">=": ["less", "not"],
};

function numberOf({ memory }: Context, value: Value): number {
  return typeof value === "string" ? memory.wordNumber(value) : Number(value);
}

function loadVariable({ script, memory }: Context, variable: Variable): void {
  const address = word(memory.variables.get(variable)!);
  if (sizeOf(variable) === 1) script.op("load_byte", address);
  else script.op("min" in variable && variable.min < 0 ? "load_signed" : "load_word", address);
}

function compareTexts(context: Context, left: Expr, right: Expr): void {
  const { script, declared } = context;
  script.op("mark");
  writePieces(context, piecesOfValue(left, declared));
  script.op("end_text");
  script.op("mark");
  writePieces(context, piecesOfValue(right, declared));
  script.op("same_text");
}

function writeBinary(context: Context, { operator, left, right }: Expr & { kind: "binary" }): void {
  const { script, declared } = context;
  if (operator === "and" || operator === "or") {
    const end = script.newLabel();
    writeValue(context, left);
    script.op(operator === "and" ? "jump_unless" : "jump_if", far(end));
    writeValue(context, right);
    script.mark(end);
  } else if (declared.typeOf(left) === "text" && !(declared.wordsOf(left) && declared.wordsOf(right))) {
    compareTexts(context, left, right);
    if (operator === "!=") script.op("not");
  } else {
    writeValue(context, left);
    const [first = "add", second] = OPERATORS[operator] ?? [];
    if (right.kind === "value") script.against(first, numberOf(context, right.value));
    else {
      script.op("push");
      writeValue(context, right);
      script.op(first);
    }
    if (second) script.op(second);
  }
}

/** Works out a number, a truth (0 or 1) or the number of a list's word. */
export function writeValue(context: Context, source: Expr): void {
  const { script, memory, declared } = context;
  const expr = declared.resolve(source);
  switch (expr.kind) {
    case "value":
      return script.number(numberOf(context, expr.value));
    case "variable": {
      const variable = declared.variable(expr.name);
      return variable ? loadVariable(context, variable) : script.number(0);
    }
    case "visits":
      return script.op("load_word", word(memory.visits.get(expr.node)!));
    case "not":
      writeValue(context, expr.operand);
      return script.op("not");
    case "negate":
      return writeBinary(context, {
        kind: "binary",
        operator: "-",
        left: { kind: "value", value: 0 },
        right: expr.operand,
      });
    case "binary":
      return writeBinary(context, expr);
    case "if":
      writeValue(context, expr.when);
      return script.branch(
        () => writeValue(context, expr.yes),
        () => writeValue(context, expr.no),
      );
    case "function":
      for (const [index, argument] of expr.args.entries()) {
        if (index > 0) script.op("push");
        writeValue(context, argument);
        // The functions that round take one number, and here it is whole already.
        if (index > 0) script.op(expr.name as "random" | "min" | "max");
      }
  }
}

function writeCounted(context: Context, { value, forms, table }: Counted): void {
  const { script } = context;
  const lookUp = script.routine(`forms ${table.join("")}`, () => script.op("form", table));
  for (const [form, pieces] of forms.entries()) {
    const parts = pieces.flatMap((words, index): Piece[] =>
      index === 0 ? [words] : [{ kind: "number", value }, words],
    );
    writeValue(context, value);
    script.op("gosub", far(lookUp));
    script.against("equal", form);
    script.branch(() => writePieces(context, parts));
  }
}

function writePiece(context: Context, piece: Piece): void {
  const { script, memory, declared } = context;
  if (typeof piece === "string") {
    if (piece !== "") script.op("text", { words: piece });
  } else if (piece.kind === "if") {
    writeValue(context, piece.when);
    script.branch(
      () => writePieces(context, piece.yes),
      () => writePieces(context, piece.no),
    );
  } else if (piece.kind === "number") {
    writeValue(context, piece.value);
    script.op("number");
  } else if (piece.kind === "counted") {
    writeCounted(context, piece);
  } else if (piece.kind === "variable") {
    script.op("load_text", word(memory.variables.get(declared.variable(piece.name)!)!));
  } else {
    context.uses.filters = true;
    for (const words of wordsIn(piece.inner)) context.looseWords.add(words);
    script.op("mark");
    writePieces(context, piece.inner);
    // Only a fraction is ever shortened, and the checks refuse those.
    if (piece.filter !== "short") script.op("filter", FILTER[piece.filter]);
  }
}

/** Appends to the text that is being built. Names and pronouns come up often, so each such choice is a routine. */
function writePieces(context: Context, pieces: readonly Piece[]): void {
  for (const piece of pieces) {
    if (typeof piece === "string" || (piece.kind !== "if" && piece.kind !== "counted"))
      writePiece(context, piece);
    else
      context.script.op(
        "gosub",
        far(context.script.routine(JSON.stringify(piece), () => writePiece(context, piece))),
      );
  }
}

export function writeText(context: Context, text: Text): void {
  writePieces(context, piecesOf(text, context.declared));
}

/** Builds a text and keeps at most `length` glyphs of it at an address. */
export function storeText(context: Context, pieces: readonly Piece[], address: number, length: number): void {
  context.script.op("mark");
  writePieces(context, pieces);
  context.script.op("store_text", word(address), length);
}
