import type { Value } from "#schemas";

/** An expression of either story format. It may hold lists and records, which a project does not have. */
export type Code =
  | { kind: "value"; value: Value }
  | { kind: "variable"; name: string }
  | { kind: "op"; name: string; args: Code[] };

export function value(constant: Value): Code {
  return { kind: "value", value: constant };
}

/**
 * Besides the project's operators and functions there are: list, record (keys and values in turn), member
 * (counting from 0), contains, length, join, if, visits, history, previous, passage, tags, turns and ask.
 */
export function op(name: string, ...args: Code[]): Code {
  return { kind: "op", name, args };
}

export const UNKNOWN = op("unknown");

export function argsOf(code: Code | undefined, name: string): Code[] | undefined {
  return code?.kind === "op" && code.name === name ? code.args : undefined;
}

export function stringOf(code: Code | undefined): string | undefined {
  return code?.kind === "value" && typeof code.value === "string" ? code.value : undefined;
}

/** Each item nests the result one deeper. */
const MOST_JOINED = 500;
/** A longer list of options is halved, as the phrases of a line can nest only so deep. */
const LONGEST_CHAIN = 64;

export function joinAll(operator: string, codes: Code[]): Code {
  if (codes.length > MOST_JOINED) return UNKNOWN;
  return codes.length > 0
    ? codes.reduce((left, right) => op(operator, left, right))
    : value(operator === "and");
}

/** Each roll is among the options that are left, so all are equally likely. */
export function either(options: Code[]): Code {
  if (options.length === 0 || options.length > MOST_JOINED) return UNKNOWN;
  if (options.length > LONGEST_CHAIN) {
    const half = options.length >> 1;
    const isInFirst = op("<=", op("random", value(1), value(options.length)), value(half));
    return op("if", isInFirst, either(options.slice(0, half)), either(options.slice(half)));
  }
  return options.reduceRight((others, option, index) => {
    const roll = op("random", value(1), value(options.length - index));
    return op("if", op("==", roll, value(1)), option, others);
  });
}

export function someCode(code: Code, test: (part: Code) => boolean): boolean {
  return test(code) || (code.kind === "op" && code.args.some((argument) => someCode(argument, test)));
}

export function uses(code: Code, ...names: string[]): boolean {
  return someCode(code, (part) => part.kind === "op" && names.includes(part.name));
}

/** `$player.hp` becomes a variable of its own, "player.hp". */
export function member(object: Code, key: Code): Code {
  const name = stringOf(key);
  if (name === "length") return op("length", object);
  if (object.kind === "variable" && name !== undefined)
    return { kind: "variable", name: `${object.name}.${name}` };
  return op("member", object, key);
}
