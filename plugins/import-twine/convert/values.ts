import { binary, directive, literal, not, variable } from "#importing";
import type { Expression, Origin, Step, Text, VariableUse } from "#importing";
import { argsOf, op, someCode, stringOf, value } from "../markup/code.ts";
import type { Code } from "../markup/code.ts";
import { itemCount, itemFlag, simplify } from "./simplify.ts";
import { fieldsOf } from "./store.ts";
import type { Bag, Store } from "./store.ts";
import type { Passage } from "../files/story.ts";

const OPERATORS = ["or", "and", "==", "!=", "<", "<=", ">", ">=", "+", "-", "*", "/", "%"] as const;
const FUNCTIONS = new Set(["random", "min", "max", "round", "floor", "ceil"]);
const FILTERS = new Set(["upper", "lower", "cap"]);

export const TURNS = variable("turn count");

/** Holds the passage from which the player came to this one. */
export function cameFrom(passage: string): VariableUse {
  return variable(`before ${passage}`);
}

function wasSet(name: string): VariableUse {
  return variable(`${name} is set`);
}

function isText(code: Code): boolean {
  return (
    stringOf(code) !== undefined || (argsOf(code, "+") ?? argsOf(code, "if")?.slice(1) ?? []).some(isText)
  );
}

/** Turns the code of one passage into the project's expressions, text and assignments. */
export class Values {
  private readonly store: Store;
  private readonly passage: Passage;

  constructor(store: Store, passage: Passage) {
    this.store = store;
    this.passage = passage;
  }

  expression(code: Code, origin: Origin): Expression {
    return this.convert(code) ?? { kind: "unconverted", origin };
  }

  text(code: Code, origin: Origin): Text {
    if (code.kind === "value") return [String(code.value)];
    if (code.kind === "variable" && this.isList(code.name))
      return this.text(simplify(op("join", code, value(",")), this.store, this.passage), origin);
    const naked = argsOf(code, "naked");
    if (naked) return this.naked(naked, origin);
    const [test, yes, no] = argsOf(code, "if") ?? [];
    if (test && yes && no)
      return [
        {
          kind: "if",
          when: this.expression(test, origin),
          yes: this.text(yes, origin),
          no: this.text(no, origin),
        },
      ];
    if (code.kind === "op" && code.name === "+" && isText(code))
      return code.args.flatMap((part) => this.text(part, origin));
    if (code.kind === "op" && FILTERS.has(code.name) && code.args[0])
      return [{ kind: "insert", value: this.expression(code.args[0], origin), filters: [code.name] }];
    return [{ kind: "insert", value: this.expression(code, origin) }];
  }

  assign(target: Code, given: Code, origin: Origin): Step[] {
    const steps = fieldsOf(target, given).map((field) => this.assignField(...field, origin));
    const converted = steps.flatMap((step) => step ?? []);
    if (target.kind === "variable" && this.store.tested.has(target.name))
      converted.push({
        kind: "set",
        variable: wasSet(target.name),
        value: literal(!argsOf(given, "undefined")),
      });
    return steps.includes(undefined) ? [{ kind: "unconverted", origin }, ...converted] : converted;
  }

  private isList(name: string): boolean {
    return this.store.tables.has(name) || this.store.bags.has(name);
  }

  /** A name in prose that the story never sets, such as _this_, is prose. */
  private naked([code, root, rest]: Code[], origin: Origin): Text {
    const { assigned, records } = this.store;
    const isSet = (part: Code): boolean =>
      part.kind === "variable" && (assigned.has(part.name) || records.has(part.name));
    if (root && rest && !someCode(code!, isSet) && isSet(root))
      return [...this.text(root, origin), stringOf(rest) ?? ""];
    const isWord = code?.kind === "variable" && code.name.startsWith("_") && !isSet(code);
    return isWord ? [origin.source] : this.text(code!, origin);
  }

  private assignField(target: Code, given: Code, origin: Origin): Step[] | undefined {
    if (target.kind !== "variable") return undefined;
    const table = this.store.tables.get(target.name);
    if (table) {
      const items = table.map((item) => (item.kind === "value" ? JSON.stringify(item.value) : ""));
      return [
        {
          kind: "comment",
          text: `The list ${target.name} is written out where it is used: ${items.join(", ")}`,
        },
      ];
    }
    const bag = this.store.bags.get(target.name);
    if (bag) return this.changeBag(target.name, bag, given, origin);
    const [question, start] = argsOf(given, "ask") ?? [];
    if (argsOf(given, "ask")) {
      const preset = start && stringOf(start) ? this.assignField(target, start, origin) : [];
      return (
        preset && [
          ...preset,
          directive("ask", { value: target }, { text: question ? this.text(question, origin) : [] }),
        ]
      );
    }
    const [test, yes, no] = argsOf(given, "if") ?? [];
    if (test && yes && no) {
      const [first, second] = [this.assignField(target, yes, origin), this.assignField(target, no, origin)];
      const when = this.convert(test);
      if (!first || !second || !when) return undefined;
      const isFlip = yes.kind === "value" && yes.value === false && no.kind === "value" && no.value === true;
      if (isFlip) return [{ kind: "set", variable: target, value: not(when), origin }];
      const others =
        second.length === 1 && second[0]?.kind === "if" ? second[0].branches : [{ body: second }];
      return [{ kind: "if", branches: [{ when, body: first, origin }, ...others] }];
    }
    const converted = this.convert(given);
    return converted && [{ kind: "set", variable: target, value: converted, origin }];
  }

  private changeBag(
    name: string,
    { items, isCounted }: Bag,
    given: Code,
    origin: Origin,
  ): Step[] | undefined {
    const set = (target: Code, to: Code, when?: Expression): Step[] =>
      (this.assignField(target, to, origin) ?? []).map((step) => ({ ...step, when }));
    const [base, change] = argsOf(given, "+") ?? argsOf(given, "-") ?? [];
    const named = argsOf(change ?? given, "list")?.map(stringOf);
    if (!named?.every((item) => item !== undefined)) return undefined;
    const count = itemCount(name);
    if (!base) {
      const flags = items.flatMap((item) => set(itemFlag(name, item), value(named.includes(item))));
      return [...flags, ...(isCounted ? set(count, value(new Set(named).size)) : [])];
    }
    if (base.kind !== "variable" || base.name !== name) return undefined;
    const adds = argsOf(given, "+") !== undefined;
    return named.flatMap((item) => {
      const flag = itemFlag(name, item);
      const isNews = this.convert(adds ? op("not", flag) : flag);
      return [
        ...(isCounted ? set(count, op(adds ? "+" : "-", count, value(1)), isNews) : []),
        ...set(flag, value(adds)),
      ];
    });
  }

  private convert(code: Code): Expression | undefined {
    if (code.kind === "value") return code;
    if (code.kind === "variable")
      return this.isList(code.name) || this.store.records.has(code.name) ? undefined : code;
    const { name } = code;
    if (name === "previous") return cameFrom(this.passage.name);
    if (name === "turns") return TURNS;
    if (name === "undefined") return literal(false);
    if (name === "defined") return code.args[0]?.kind === "variable" ? wasSet(code.args[0].name) : undefined;
    if (name === "visits") {
      const scene = stringOf(code.args[0]);
      return scene === undefined ? undefined : { kind: "visits", scene };
    }
    const args = code.args.map((argument) => this.convert(argument));
    if (!args.every((argument) => argument !== undefined)) return undefined;
    const [left = literal(0), right] = args;
    if (name === "not") return not(left);
    if (name === "negate") return { kind: "negate", operand: left };

    const operator = OPERATORS.find((known) => known === name);
    if (operator && right) return binary(operator, left, right);
    return FUNCTIONS.has(name) ? { kind: "call", name, args } : undefined;
  }
}
