import { directive } from "#importing";
import type { Origin } from "#importing";
import { UNKNOWN, joinAll, op, stringOf, value } from "../markup/code.ts";
import type { Code } from "../markup/code.ts";
import {
  BREAK,
  linkTo,
  macroTable,
  picker,
  silenced,
  somePiece,
  timed,
  toggle,
  unconverted,
  words,
} from "../markup/pieces.ts";
import type { Piece } from "../markup/pieces.ts";
import { readEffects, readExpression } from "./script.ts";

/** A macro's opening tag, or one such as `<<else>>` inside it, with what follows that tag. */
export interface Clause {
  name: string;
  /** Its arguments as written. */
  source: string;
  args: Code[];
  body: Piece[];
  origin: Origin;
}

export interface Call extends Clause {
  /** With the opening tag first. */
  clauses: Clause[];
  show: (code: Code | undefined) => Piece[];
  /** Reads the rest of the line. */
  label: () => Piece[];
  /** The file of each sound, by its id. */
  tracks: Map<string, string>;
}

/** The tags that may stand inside each macro that has a body. */
export const CONTAINERS = macroTable({
  if: ["elseif", "else"],
  switch: ["case", "default"],
  timed: ["next"],
  "cycle listbox": ["option", "optionsfrom"],
  "link button click linkappend linkprepend linkreplace nobr silently silent replace append prepend": [],
  "capture done do type repeat for widget createaudiogroup createplaylist": [],
});

const PREVIOUS = op("previous");

function branches(clauses: Clause[], condition: (clause: Clause) => Code | undefined): Piece[] {
  return [
    {
      kind: "if",
      cases: clauses.map((clause) => ({ when: condition(clause), body: clause.body, origin: clause.origin })),
    },
  ];
}

function link({ name, args, body, origin, show }: Call): Piece[] {
  const revises = name.length > "link".length && name.startsWith("link");
  const target = revises ? undefined : args[1];
  if (target) return [linkTo(show(args[0]), target, origin, body)];
  // A link that reveals other links has done its work after one click.
  const isOnce = revises || somePiece(body, ({ kind }) => kind === "link");
  return [{ kind: "link", text: show(args[0]), body, mode: isOnce ? "once" : "repeat", origin }];
}

/** Inputs name their variable in quotation marks. */
function receiver({ args }: Call): Code {
  return readExpression(stringOf(args[0]) ?? "");
}

function hasFlag({ args }: Call, flag: string): boolean {
  return args.slice(1).some((argument) => stringOf(argument) === flag);
}

function audio(call: Call): Piece[] {
  const { args, origin, tracks } = call;
  const id = stringOf(args[0]);
  const has = (...flags: string[]): boolean => flags.some((flag) => hasFlag(call, flag));
  if (has("stop", "pause", "fadeout")) return [{ kind: "step", step: directive("music", "none") }];
  if (id === undefined || !has("play", "fadein")) return [unconverted(origin)];
  return [
    { kind: "media", use: has("loop", "fadein") ? "music" : "sound", path: tracks.get(id) ?? id, origin },
  ];
}

export const MACROS = macroTable<(call: Call) => Piece[]>({
  "set run": ({ source, origin }) => readEffects(source, origin),
  unset: ({ source, origin }) =>
    source
      .split(/[\s,]+/)
      .filter(Boolean)
      .map((name) => ({ kind: "set", target: readExpression(name), value: op("undefined"), origin })),
  "print = -": ({ source, show }) => show(readExpression(source)),
  if: ({ clauses }) =>
    branches(clauses, ({ name, source }) =>
      name === "else" && !source
        ? undefined
        : readExpression(name === "else" ? source.replace(/^if\b/, "") : source),
    ),
  switch: ({ source, body, clauses }) => [
    ...silenced(body),
    ...branches(clauses.slice(1), ({ name, args }) =>
      name === "default"
        ? undefined
        : joinAll(
            "or",
            args.map((one) => op("==", readExpression(source), one)),
          ),
    ),
  ],
  goto: ({ args, origin }) => [{ kind: "goto", target: args.at(-1) ?? UNKNOWN, origin }],
  "include display": ({ source, args, origin }) => [
    { kind: "include", target: args[source.startsWith("[[") ? 1 : 0] ?? UNKNOWN, origin },
  ],
  "link button click linkappend linkprepend linkreplace": link,
  "back return": ({ name, args, origin, show }) => [
    linkTo(
      args[0] ? show(args[0]) : [words(name === "back" ? "Back" : "Return")],
      args[1] ?? PREVIOUS,
      origin,
    ),
  ],
  choice: ({ source, args, origin, show }) => {
    const [text, target] = source.startsWith("[[") ? args : [args[1] ?? args[0], args[0]];
    return [linkTo(show(text), target ?? UNKNOWN, origin)];
  },
  "nobr capture done do type": ({ body }) => body,
  "silently silent": ({ body }) => silenced(body),
  "replace append prepend": ({ body }) => [BREAK, ...body, BREAK],
  "timed repeat": ({ clauses }) => clauses.flatMap(({ body, origin }) => timed(body, origin)),
  stop: () => [],
  "textbox textarea": (call) => [
    {
      kind: "set",
      target: receiver(call),
      value: op("ask", value(""), call.args[1] ?? value("")),
      origin: call.origin,
    },
    ...(call.args[2] && !hasFlag(call, "autofocus")
      ? [linkTo([words("Continue")], call.args[2], call.origin)]
      : []),
  ],
  checkbox: (call) => {
    const [, off = value(false), on = value(true)] = call.args;
    const { origin } = call;
    const target = receiver(call);
    const start: Piece[] = hasFlag(call, "autocheck")
      ? []
      : [{ kind: "set", target, value: hasFlag(call, "checked") ? on : off, origin }];
    return [...start, toggle(call.label(), target, on, off, origin)];
  },
  radiobutton: (call) => {
    const {
      origin,
      args: [, on = UNKNOWN],
    } = call;
    const target = receiver(call);
    const start: Piece[] = hasFlag(call, "checked") ? [{ kind: "set", target, value: on, origin }] : [];
    const label = call.label();
    return [...start, toggle(label.length > 0 ? label : call.show(on), target, on, undefined, origin)];
  },
  "cycle listbox": (call) => {
    const options = call.clauses.slice(1);
    if (options.some(({ name }) => name !== "option"))
      return call.clauses.map(({ origin }) => unconverted(origin));
    const entries = options.map(({ args: [label = UNKNOWN, given] }): [Code, Code] => [
      label,
      given && stringOf(given) !== "selected" ? given : label,
    ]);
    return [
      ...call.clauses.flatMap(({ body }) => silenced(body)),
      ...picker(receiver(call), entries, call.origin),
    ];
  },
  cacheaudio: ({ args, tracks }) => {
    const [id = "", path = id] = args.map(stringOf);
    tracks.set(id, path);
    return [];
  },
  audio,
});
