import { parseExpressionAt } from "acorn";
import type { AnyNode } from "acorn";
import { binary, literal, not, variable } from "#importing";
import type { Expression, VariableUse } from "#importing";
import type { Data } from "./data.ts";

const SYNONYMS = new Map(Object.entries({ "&&": "and", "||": "or", "===": "==", "!==": "!=" }));
const OPERATORS = ["and", "or", "==", "!=", "<", "<=", ">", ">=", "+", "-", "*", "/", "%"] as const;
const SPELLINGS = new Map([
  ["and", "&&"],
  ["or", "||"],
  ["not", "!"],
  ["affinity:", "affinity."],
]);
const STRING_OR_WORD = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\b(?:(?:and|or|not)\b|affinity:)/gi;
const LONGEST = 2000;

export function affinityOf(character: string): VariableUse {
  return { kind: "variable", name: "affinity", character };
}

function convert(node: AnyNode): Expression | undefined {
  switch (node.type) {
    case "Literal":
      return typeof node.value === "object" || typeof node.value === "bigint"
        ? undefined
        : literal(node.value ?? false);
    case "Identifier":
      return variable(node.name);
    case "MemberExpression": {
      const { object, property, computed } = node;
      const key =
        property.type === "Literal"
          ? String(property.value)
          : !computed && property.type === "Identifier" && property.name;
      if (object.type !== "Identifier" || !key) return undefined;
      if (object.name === "affinity") return affinityOf(key);
      return object.name === "flags" ? variable(key) : undefined;
    }
    case "UnaryExpression": {
      const operand = convert(node.argument);
      if (!operand || !"!-".includes(node.operator)) return undefined;
      return node.operator === "!" ? not(operand) : { kind: "negate", operand };
    }
    case "LogicalExpression":
    case "BinaryExpression": {
      const [left, right] = [convert(node.left), convert(node.right)];
      const operator = OPERATORS.find((known) => known === (SYNONYMS.get(node.operator) ?? node.operator));
      return left && right && operator && binary(operator, left, right);
    }
    default:
      return undefined;
  }
}

function parseCondition(written: string): Expression | undefined {
  const source = written
    .trim()
    .replaceAll(STRING_OR_WORD, (word) => SPELLINGS.get(word.toLowerCase()) ?? word);
  if (source.length > LONGEST) return undefined;
  try {
    const node = parseExpressionAt(source, 0, { ecmaVersion: "latest" });
    return /^[\s)]*$/.test(source.slice(node.end)) ? convert(node) : undefined;
  } catch {
    return undefined;
  }
}

/** Reads both `affinity.luna >= 3 && flags.met` and `affinity:luna >= 3 AND met`. */
export function takeCondition(data: Data): Expression | undefined {
  return data.take("condition conditions requires", (field): Expression => {
    const written = field.value === "" ? "true" : field.value;
    return parseCondition(String(written ?? "")) ?? { kind: "unconverted", origin: field.origin };
  });
}
