import { parse, tokenizer } from "acorn";
import type { AnyNode, CallExpression, MemberExpression, Token } from "acorn";
import type { Origin } from "#importing";
import { UNKNOWN, argsOf, either, joinAll, member, op, stringOf, value } from "../markup/code.ts";
import type { Code } from "../markup/code.ts";
import { unconverted } from "../markup/pieces.ts";
import type { Piece } from "../markup/pieces.ts";

// TwineScript is JavaScript with words for some operators. It is parsed, and never run.

const OPTIONS = { ecmaVersion: "latest" } as const;
const WORDS = new Map(
  Object.entries({
    to: "=",
    eq: "==",
    neq: "!=",
    is: "===",
    isnot: "!==",
    gt: ">",
    gte: ">=",
    lt: "<",
    lte: "<=",
    and: "&&",
    or: "||",
    not: "!",
    def: "void ",
    ndef: "!void ",
  }),
);
const OPERATORS = new Map(Object.entries({ "===": "==", "!==": "!=", "&&": "and", "||": "or", "!": "not" }));
const SAME_FUNCTIONS = new Set("previous passage tags turns min max round floor ceil abs".split(" "));
const STORES = new Map([
  ["State.variables", ""],
  ["variables()", ""],
  ["State.temporary", "_"],
]);
const MAX_DEPTH = 200;

function withOperators(source: string): string {
  let result = "";
  let copied = 0;
  let last: Token | undefined;
  for (const token of tokenizer(source, OPTIONS)) {
    const text = source.slice(token.start, token.end);
    const isProperty = last?.type.label === "." || source[token.end] === ":";
    const operator = token.type.label === "name" && !isProperty ? WORDS.get(text) : undefined;
    if (operator) {
      result += source.slice(copied, token.start) + operator;
      copied = token.end;
    }
    last = token;
  }
  return result + source.slice(copied);
}

function parseStatements(source: string, isTwineScript: boolean): AnyNode[] | undefined {
  try {
    return parse(isTwineScript ? withOperators(source) : source, OPTIONS).body;
  } catch {
    return undefined;
  }
}

/** As in "Math.floor". Empty for anything but plain names. */
function pathOf(node: AnyNode): string {
  if (node.type === "Identifier") return node.name;
  if (node.type === "CallExpression" && node.callee.type === "Identifier") return `${node.callee.name}()`;
  return node.type === "MemberExpression" && !node.computed && node.object.type !== "Super" && isShallow(node)
    ? `${pathOf(node.object)}.${pathOf(node.property)}`
    : "";
}

function isShallow({ object }: MemberExpression): boolean {
  return object.type !== "MemberExpression" || object.object.type !== "MemberExpression";
}

function readMember(node: MemberExpression, depth: number): Code {
  const key = node.computed ? toCode(node.property, depth) : value(pathOf(node.property));
  const prefix = STORES.get(pathOf(node.object));
  if (prefix === undefined) return member(toCode(node.object, depth), key);
  return stringOf(key) ? { kind: "variable", name: prefix + stringOf(key) } : UNKNOWN;
}

function readMethod(name: string, object: Code, args: Code[]): Code {
  const items = args.flatMap((argument) => argsOf(argument, "list") ?? argument);
  const tests = items.map((item) => op("contains", object, item));
  if (/^(includes|contains)(All)?$/.test(name) || name === "has") return joinAll("and", tests);
  if (/^(includes|contains)Any$/.test(name)) return joinAll("or", tests);
  if (name === "join") return op("join", object, args[0] ?? value(","));
  if (name === "random") return op("pick", object);
  if (name === "indexOf" || name === "count") return op(name, object, ...args);
  if (name === "clamp" && args.length === 2) return op("max", args[0]!, op("min", args[1]!, object));
  const filter = { toUpperCase: "upper", toLowerCase: "lower", toUpperFirst: "cap" }[name];
  return typeof filter === "string" ? op(filter, object) : UNKNOWN;
}

function readCall({ callee, arguments: given }: CallExpression, depth: number): Code {
  const args = given.map((argument) => toCode(argument, depth));
  const [first = UNKNOWN] = args;
  const name = pathOf(callee).replace(/^Math\.(?!random)/, "");
  if (name === "Math.random") return op("fraction");
  const [fraction, sides] = argsOf(first, "*") ?? [];
  if (name === "floor" && argsOf(fraction, "fraction") && sides)
    return op("random", value(0), op("-", sides, value(1)));
  if (SAME_FUNCTIONS.has(name)) return op(name, ...args);
  if (name === "random") return args.length === 1 ? op(name, value(0), first) : op(name, ...args);
  if (name === "either") return args.length === 1 ? op("pick", first) : either(args);
  if (name === "clamp") return readMethod(name, first, args.slice(1));
  if (name === "prompt") return op("ask", ...args);
  if (name === "hasVisited")
    return joinAll(
      "and",
      args.map((passage) => op(">", op("visits", passage), value(0))),
    );
  if (name === "visited")
    return joinAll(
      "min",
      (args.length > 0 ? args : [op("passage")]).map((passage) => op("visits", passage)),
    );
  if (callee.type !== "MemberExpression" || callee.computed) return UNKNOWN;
  return readMethod(pathOf(callee.property), toCode(callee.object, depth), args);
}

/** The ways to ask whether a list has an item, each with whether it holds when the list does. */
const SEARCHES = new Map([
  ...["indexOf > -1", "indexOf != -1", "indexOf >= 0", "count > 0", "count >= 1"].map(
    (test) => [test, true] as const,
  ),
  ...["indexOf == -1", "indexOf < 0", "count == 0", "count < 1"].map((test) => [test, false] as const),
]);

function combine(operator: string, left: Code, right: Code): Code {
  if (left.kind === "op" && right.kind === "value") {
    const isFound = SEARCHES.get(`${left.name} ${operator} ${right.value}`);
    const contains = op("contains", ...left.args);
    if (isFound !== undefined) return isFound ? contains : op("not", contains);
  }
  if (!argsOf(right, "undefined") || (operator !== "==" && operator !== "!="))
    return op(operator, left, right);
  return operator === "!=" ? op("defined", left) : op("not", op("defined", left));
}

function toCode(node: AnyNode | null, depth = 0): Code {
  if (!node || depth > MAX_DEPTH) return UNKNOWN;
  const inner = (part: AnyNode | null): Code => toCode(part, depth + 1);
  switch (node.type) {
    case "Literal":
      if (node.raw === "null") return value(false);
      return typeof node.value === "object" || typeof node.value === "bigint"
        ? UNKNOWN
        : value(node.value ?? false);
    case "Identifier":
      if (node.name === "undefined") return op("undefined");
      return /^[$_].|^setup$/.test(node.name)
        ? { kind: "variable", name: node.name.replace(/^\$/, "") }
        : UNKNOWN;
    case "TemplateLiteral":
      return joinAll(
        "+",
        node.quasis.flatMap((quasi, index) => [
          value(quasi.value.cooked ?? ""),
          ...node.expressions.slice(index, index + 1).map(inner),
        ]),
      );
    case "ArrayExpression":
      return op("list", ...node.elements.map(inner));
    case "ObjectExpression":
      return op(
        "record",
        ...node.properties.flatMap((entry) => {
          if (entry.type !== "Property") return [UNKNOWN, UNKNOWN];
          return [
            entry.key.type === "Identifier" && !entry.computed ? value(entry.key.name) : inner(entry.key),
            inner(entry.value),
          ];
        }),
      );
    case "UnaryExpression": {
      const operand = inner(node.argument);
      if (node.operator === "-")
        return operand.kind === "value" ? value(-Number(operand.value)) : op("negate", operand);
      if (node.operator === "void") return op("defined", operand);
      return node.operator === "+" ? operand : op(OPERATORS.get(node.operator) ?? "unknown", operand);
    }
    case "BinaryExpression":
    case "LogicalExpression":
      return combine(OPERATORS.get(node.operator) ?? node.operator, inner(node.left), inner(node.right));
    case "ConditionalExpression":
      return op("if", inner(node.test), inner(node.consequent), inner(node.alternate));
    case "MemberExpression":
      return readMember(node, depth + 1);
    case "CallExpression":
      return readCall(node, depth + 1);
    default:
      return UNKNOWN;
  }
}

export function readExpression(source: string): Code {
  const [statement, ...others] = parseStatements(`(${source}\n)`, true) ?? [];
  return statement?.type === "ExpressionStatement" && others.length === 0
    ? toCode(statement.expression)
    : UNKNOWN;
}

function callEffect({ callee, arguments: given }: CallExpression, origin: Origin): Piece[] | undefined {
  const args = given.map((argument) => toCode(argument));
  const path = pathOf(callee);
  if (path === "UI.restart" || path === "Engine.restart") return [{ kind: "restart" }];
  if (path === "Engine.play" && args[0]) return [{ kind: "goto", target: args[0], origin }];
  if (path === "Engine.backward") return [{ kind: "goto", target: op("previous"), origin }];
  if (callee.type !== "MemberExpression") return undefined;
  const method = pathOf(callee.property);
  const adds = /^(push|unshift)(Unique)?$/.test(method);
  if (!adds && !/^delete(All|First|Last)?$/.test(method)) return undefined;
  const target = toCode(callee.object);
  return [{ kind: "set", target, value: op(adds ? "+" : "-", target, op("list", ...args)), origin }];
}

function effectsOf(node: AnyNode, origin: Origin): Piece[] | undefined {
  const all = (nodes: AnyNode[]): Piece[] | undefined => {
    const effects = nodes.map((one) => effectsOf(one, origin));
    return effects.every((effect) => effect !== undefined) ? effects.flat() : undefined;
  };
  const set = (target: Code, operator: string, given: Code): Piece[] | undefined =>
    target === UNKNOWN
      ? undefined
      : [{ kind: "set", target, value: operator ? op(operator, target, given) : given, origin }];
  switch (node.type) {
    case "EmptyStatement":
      return [];
    case "ExpressionStatement":
      return effectsOf(node.expression, origin);
    case "BlockStatement":
      return all(node.body);
    case "SequenceExpression":
      return all(node.expressions);
    case "IfStatement": {
      const [yes, no] = [all([node.consequent]), all(node.alternate ? [node.alternate] : [])];
      return (
        yes &&
        no && [
          {
            kind: "if",
            cases: [
              { when: toCode(node.test), body: yes, origin },
              { body: no, origin },
            ],
          },
        ]
      );
    }
    case "AssignmentExpression":
      return set(toCode(node.left), node.operator.slice(0, -1), toCode(node.right));
    case "UpdateExpression":
      return set(toCode(node.argument), node.operator[0]!, value(1));
    case "CallExpression":
      return callEffect(node, origin);
    default:
      return undefined;
  }
}

/** What statements do to the story. If any does something else, the whole is also kept as a comment. */
export function readEffects(source: string, origin: Origin, isTwineScript = true): Piece[] {
  const effects = parseStatements(source, isTwineScript)?.map((node) => effectsOf(node, origin));
  const known = effects?.flatMap((effect) => effect ?? []) ?? [];
  return effects && !effects.includes(undefined) ? known : [unconverted(origin), ...known];
}
