import type { Passage } from "../files/story.ts";
import { UNKNOWN, argsOf, either, joinAll, op, stringOf, uses, value } from "../markup/code.ts";
import type { Code } from "../markup/code.ts";
import type { Store } from "./store.ts";

/** Longer lists would nest deeper than a script may. */
const LONGEST_CHAIN = 80;
/** The steps of a random fraction. */
const FINENESS = 1000;

export function itemFlag(bag: string, item: string): Code {
  return { kind: "variable", name: `${bag} has ${item}` };
}

export function itemCount(bag: string): Code {
  return { kind: "variable", name: `${bag} count` };
}

function onList(name: string, items: Code[], other: Code): Code | undefined {
  if (name === "length") return value(items.length);
  if (name === "contains")
    return joinAll(
      "or",
      items.map((item) => fold("==", [other, item])),
    );
  if (name === "member" && other.kind === "value") return items[Number(other.value)];
  if (items.length > LONGEST_CHAIN) return undefined;
  if (name === "pick") return either(items);
  if (name === "join")
    return joinAll(
      "+",
      items.flatMap((item, index) => (index > 0 ? [other, item] : [item])),
    );
  if (name !== "member") return undefined;
  if (uses(other, "random")) return argsOf(other, "random") ? either(items) : undefined;
  return items.reduceRight(
    (rest, item, index) => op("if", op("==", other, value(index)), item, rest),
    value(""),
  );
}

function onBag(name: string, bag: string, items: string[], other: Code): Code | undefined {
  const flags = items.map((item) => itemFlag(bag, item));
  if (name === "length") return itemCount(bag);
  if (name === "contains") {
    const item = stringOf(other);
    if (item !== undefined) return itemFlag(bag, item);
    return joinAll(
      "or",
      items.map((one, index) => op("and", op("==", other, value(one)), flags[index]!)),
    );
  }
  if (name !== "join" || items.length > LONGEST_CHAIN) return undefined;
  const shown = items.map((item, index) => {
    const separator = op("if", joinAll("or", flags.slice(0, index)), other, value(""));
    return op("if", flags[index]!, index === 0 ? value(item) : op("+", separator, value(item)), value(""));
  });
  return joinAll("+", [value(""), ...shown]);
}

/** Works out what is known without playing. */
function fold(name: string, args: Code[]): Code {
  const [left, right] = args;
  if (name === "not" && left?.kind === "value") return value(!left.value);
  if (name === "if" && left?.kind === "value") return args[left.value ? 1 : 2]!;
  if ((name === "and" || name === "or") && left?.kind === "value" && right)
    return Boolean(left.value) === (name === "and") ? right : left;
  if (
    name === "+" &&
    left?.kind === "variable" &&
    right?.kind === "value" &&
    typeof right.value === "number" &&
    right.value < 0
  )
    return op("-", left, value(-right.value));
  if (left?.kind !== "value" || right?.kind !== "value") return op(name, ...args);
  if (name === "==" || name === "!=") return value((left.value === right.value) === (name === "=="));
  if (name === "-" && typeof left.value === "number") return value(left.value - Number(right.value));
  if (name === "or") return value(left.value || right.value);
  const isJoin = name === "+" && (typeof left.value === "string" || typeof right.value === "string");
  return isJoin ? value(`${left.value}${right.value}`) : op(name, ...args);
}

/** Rewrites lists, and what depends on the passage being shown, in terms that a project has. */
export function simplify(code: Code, store: Store, passage: Passage): Code {
  if (code.kind !== "op") return code;
  const { name } = code;
  const args = code.args.map((argument) => simplify(argument, store, passage));
  const [first = UNKNOWN, second = UNKNOWN] = args;
  if (name === "passage" && args.length === 0) return value(passage.name);
  if (name === "tags" && args.length === 0) return op("list", ...passage.tags.map(value));
  if (name === "text") return joinAll("+", [value(""), ...args]);
  if (name === "fraction") return op("/", op("random", value(0), value(FINENESS - 1)), value(FINENESS));
  if (name === "abs") return op("max", first, op("negate", first));
  if (name === "earlier")
    return stringOf(first) === passage.name ? op("-", op("visits", first), value(1)) : op("visits", first);
  if (name === "contains" && argsOf(first, "history"))
    return op(">", op("visits", second), value(Number(stringOf(second) === passage.name)));
  if (name === "attached") {
    // A variable before a hook is a condition, unless it holds a style.
    const given = first.kind === "variable" ? (store.assigned.get(first.name) ?? []) : [];
    return given.some((one) => one.kind === "value") ? first : value(true);
  }
  const variable = first.kind === "variable" ? first.name : "";
  const items = argsOf(first, "list") ?? store.tables.get(variable);
  const bag = store.bags.get(variable);
  const onItems = items ? onList(name, items, second) : bag && onBag(name, variable, bag.items, second);
  if (!onItems) return fold(name, args);
  return name === "contains" && onItems.kind === "op" ? refold(onItems) : onItems;
}

function refold(code: Code): Code {
  return code.kind === "op" ? fold(code.name, code.args.map(refold)) : code;
}
