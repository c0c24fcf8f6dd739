import { assign, binary, directive, ifConvertible, variable } from "#importing";
import type { Step, Text } from "#importing";
import { DIRECTIVES } from "#language";
import { foldName, isName, isReservedName } from "#schemas";
import { isDivider } from "./blocks.ts";
import { originOf } from "./context.ts";
import type { Context } from "./context.ts";
import { readCall } from "./formula.ts";
import { SLOT, readTemplate } from "./scan.ts";
import type { CommandItem } from "./scan.ts";

const ASSIGNMENT = /^\$([\p{L}\p{M}\p{N}_]+)\s*(?:([-+*/%]?)=|to\b)(.+)$/u;
/** Carries a whole command whose own name cannot be a directive's. */
const ANY_COMMAND = "command";

function gameCommand({ shared: { directives } }: Context, name: string, text: Text): Step {
  const id = foldName(name);
  const twin = [...directives.keys()].find((known) => foldName(known) === id) ?? name;
  if (isName(name) && twin === name && !DIRECTIVES.has(id) && !isReservedName(id) && id !== ANY_COMMAND) {
    directives.set(name, "A command of the game.");
    return directive(name, { text });
  }
  directives.set(ANY_COMMAND, "Any other command of the game, with its name first.");
  return directive(ANY_COMMAND, { text: [name && `${name} `, ...text] });
}

function textOf(context: Context, item: CommandItem): Text {
  const { text, slots } = readTemplate(item.rest);
  return text.split(SLOT).flatMap((words, index): Text => {
    if (index === 0) return [words];
    return [{ kind: "insert", value: context.expression(slots[index - 1]!, originOf(item, "{…}")) }, words];
  });
}

function travel(context: Context, item: CommandItem): Step {
  const kind = item.keyword === "jump" ? "jump" : "call";
  const origin = originOf(item, `<<${item.keyword}>>`);
  const formula = /^\{(.*)\}$/.exec(item.rest)?.[1];
  if (formula === undefined) return { kind, scene: item.rest, origin };
  const { computed, outline } = context.shared;
  const stepsFor = (scene: string): Step[] | undefined =>
    outline.titles.has(scene) ? [{ kind, scene, origin }] : undefined;
  return computed.add(context.expression(formula, origin), origin, stepsFor, outline.titles);
}

function assignment(context: Context, item: CommandItem): Step | undefined {
  const [, name, operator, source = ""] = ASSIGNMENT.exec(item.rest) ?? [];
  if (!name) return undefined;
  const origin = originOf(item, "<<set>>");
  const value = context.expression(source, origin, name);
  const target = variable(name);
  return { ...assign(target, operator ? binary(operator as "+", target, value) : value), origin };
}

/** Its result is not used, so the game can act on it as on a command. */
function functionCall(context: Context, item: CommandItem): Step | undefined {
  const called = ifConvertible(() => readCall(item.rest, context.meanings()));
  if (!called) return undefined;
  const text = called.args.flatMap((value, index): Text => [index > 0 ? " " : "", { kind: "insert", value }]);
  return gameCommand(context, called.name, text);
}

function stepOf(context: Context, item: CommandItem): Step | undefined {
  const { keyword, rest } = item;
  if (isDivider(item) || keyword === "declare" || keyword === "case" || item.whole === "") return undefined;
  if (keyword === "set") return assignment(context, item);
  if (keyword === "jump" || keyword === "detour") return rest ? travel(context, item) : undefined;
  if (keyword === "call") return functionCall(context, item);
  if (keyword === "stop" && !rest) return directive("end");
  if (keyword === "return" && !rest) return directive("return");
  if (keyword === "wait" && /^\d*\.?\d+$/.test(rest))
    return directive("wait", String(Math.round(Number(rest) * 1000)));
  return gameCommand(context, keyword, textOf(context, item));
}

export function convertCommand(context: Context, item: CommandItem): Step[] {
  if (context.shared.declarations.understood.has(item)) return [];
  const origin = originOf(item, `<<${item.keyword}>>`);
  const step = stepOf(context, item) ?? { kind: "unconverted", origin };
  step.origin ??= origin;
  return [step];
}
