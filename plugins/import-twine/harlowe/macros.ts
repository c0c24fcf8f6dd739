import type { Origin } from "#importing";
import { UNKNOWN, argsOf, op, stringOf, value } from "../markup/code.ts";
import type { Code } from "../markup/code.ts";
import {
  BREAK,
  linkTo,
  macroTable,
  picker,
  styled,
  timed,
  toggle,
  unconverted,
  when,
  words,
} from "../markup/pieces.ts";
import type { Link, Piece } from "../markup/pieces.ts";

export interface Call {
  name: string;
  args: Code[];
  /** The whole call, for a macro that gives a value. */
  code: Code;
  origin: Origin;
  /** What a value shows. A string may hold markup. */
  show: (code: Code | undefined) => Piece[];
}

type Command = (call: Call) => Piece[];
type Changer = (call: Call, body: Piece[]) => Piece[];

const PREVIOUS = op("previous");

function assign({ args, origin }: Call): Piece[] {
  return args.map((argument) => {
    const [target, given] = argsOf(argument, "to") ?? [];
    return target && given ? { kind: "set", target, value: given, origin } : unconverted(origin);
  });
}

function link({ args, origin, show }: Call, body: Piece[], mode: Link["mode"] = "once"): Link {
  return { kind: "link", text: show(args[0]), body, mode, origin };
}

function click(call: Call, body: Piece[]): Piece[] {
  const hook = stringOf(argsOf(call.args[0], "hook")?.[0]);
  const anchor = hook === undefined ? { words: stringOf(call.args[0]) ?? "" } : { hook };
  const mode = call.name === "clickrerun" ? "repeat" : "once";
  return [{ ...link(call, body, mode), anchor, ...(hook !== undefined && { text: [words("Continue")] }) }];
}

function goTo(target: Code | undefined, origin: Origin): Piece {
  return { kind: "goto", target: target ?? UNKNOWN, origin };
}

function shown(args: Code[]): Piece[] {
  return args.flatMap((hook) => ({ kind: "show", name: stringOf(argsOf(hook, "hook")?.[0]) ?? "" }));
}

/** For a macro whose first argument is `bind $variable`. */
function bound(convert: (target: Code, rest: Code[], call: Call) => Piece[]): Command {
  return (call) => {
    const target = argsOf(call.args[0], "bind")?.[0];
    return target ? convert(target, call.args.slice(1), call) : [unconverted(call.origin)];
  };
}

const pickFrom = bound((target, rest, { origin }) =>
  picker(
    target,
    rest.map((entry) => [entry, entry]),
    origin,
  ),
);

/** Macros that stand alone. */
export const COMMANDS = macroTable<Command>({
  "set put": assign,
  "goto redirect": ({ args, origin }) => [goTo(args[0], origin)],
  undo: ({ origin }) => [goTo(PREVIOUS, origin)],
  "restart reload": () => [{ kind: "restart" }],
  display: ({ args, origin }) => [{ kind: "include", target: args[0] ?? UNKNOWN, origin }],
  print: ({ args, show }) => show(args[0]),
  linkgoto: ({ args, origin, show }) => [linkTo(show(args[0]), args[1] ?? args[0] ?? UNKNOWN, origin)],
  linkundo: ({ args, origin, show }) => [linkTo(show(args[0]), PREVIOUS, origin)],
  linkshow: (call) => [link(call, shown(call.args.slice(1)))],
  "clickgoto mouseovergoto mouseoutgoto": (call) => click(call, [goTo(call.args[1], call.origin)]),
  show: ({ args }) => shown(args),
  stop: () => [],
  "alert dialog": ({ args, origin, show }) => {
    const target = argsOf(args[0], "bind")?.[0];
    if (!target) return [BREAK, ...show(args[0]), BREAK];
    const options = args.slice(2).map((label) => ({
      text: [stringOf(label) ?? "…"],
      body:
        target.kind === "variable" && label.kind === "value"
          ? [{ kind: "set" as const, variable: target, value: label }]
          : [{ kind: "unconverted" as const, origin }],
    }));
    return [BREAK, ...show(args[1]), BREAK, { kind: "step", step: { kind: "choice", options } }];
  },
  "cyclinglink seqlink sequencelink dropdown": (call) =>
    argsOf(call.args[0], "bind") ? pickFrom(call) : [unconverted(call.origin), ...call.show(call.args[0])],
  checkbox: bound((target, [label], { origin, show }) => [
    toggle(show(label), target, value(true), value(false), origin),
  ]),
  "input inputbox": bound((target, _, { origin }) => [{ kind: "set", target, value: op("ask"), origin }]),
  "either cond nth text str string random round floor ceil min max abs uppercase lowercase upperfirst joined":
    ({ code, origin }) => [{ kind: "print", value: code, origin }],
});

/** Macros that act on the hook after them. The reader handles `(else:)`. */
export const CHANGERS = macroTable<Changer>({
  if: ({ args, origin }, body) => [when(args[0] ?? UNKNOWN, body, origin)],
  unless: ({ args, origin }, body) => [when(op("not", args[0] ?? UNKNOWN), body, origin)],
  "link linkreplace linkreveal linkappend": (call, body) => [link(call, body)],
  "linkrepeat linkrerun": (call, body) => [link(call, body, "repeat")],
  linkrevealgoto: (call, body) => [link(call, [...body, goTo(call.args[1] ?? call.args[0], call.origin)])],
  "click clickreplace clickappend clickprepend clickrerun": click,
  "mouseover mouseoverreplace mouseoverappend mouseoverprepend": click,
  "mouseout mouseoutreplace mouseoutappend mouseoutprepend": click,
  "replace append prepend more": (_, body) => [BREAK, ...body, BREAK],
  "live after": ({ origin }, body) => timed(body, origin),
  "collapse verbatim": (_, body) => body,
  textstyle: ({ args, origin }, body) =>
    args.reduce((inner, style) => {
      const name = stringOf(style)?.toLowerCase();
      return name === "bold" || name === "italic"
        ? styled(name === "bold" ? "b" : "i", inner)
        : [unconverted(origin), ...inner];
    }, body),
});
