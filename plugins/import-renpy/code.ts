import { Unconvertible, directive, ifConvertible } from "#importing";
import type { Step } from "#importing";
import { unconverted } from "./game.ts";
import type { Game } from "./game.ts";
import { originOf } from "./lines.ts";
import type { Line } from "./lines.ts";
import { readArguments } from "./python/expression.ts";
import { SETTING } from "./python/store.ts";
import { CALL, MEMBERSHIP_CHANGE, readAssignment, withoutStore } from "./python/survey.ts";
import { constantOf, plain } from "./python/terms.ts";
import { computedImage, pauseFor, playSound, stopSound } from "./stage.ts";
import { travelTo } from "./travel.ts";

/** Calls about saving and rollback, which the player sees to by itself. */
const HOUSEKEEPING =
  /^renpy\.(checkpoint|force_autosave|block_rollback|fix_rollback|save_persistent|retain_after_load|restart_interaction|take_screenshot|free_memory|(start|stop)_predict)$/;

function convertCall(game: Game, line: Line, name: string, list: string): Step[] {
  if (HOUSEKEEPING.test(name)) return [{ kind: "comment", text: line.text }];
  const { args, named } = readArguments(list, game.store);
  const [first] = args;
  const [, collection = "", change] = MEMBERSHIP_CHANGE.exec(withoutStore(name)) ?? [];
  if (change && game.store.name(collection).kind === "flags")
    return [game.assigner.setMember(collection, first, change === "append" || change === "add")];

  const [, module, action] = /^renpy\.(?:(music|sound)\.)?(\w+)$/.exec(name) ?? [];
  const channel = String(named.has("channel") ? constantOf(named.get("channel")) : (module ?? "sound"));
  switch (action) {
    case "jump":
    case "call":
      if (args.length + named.size > 1) throw new Unconvertible();
      return travelTo(game, line, action, plain(first));
    case "show":
    case "hide":
      return [
        computedImage(game, line, action, plain(first), /at_list\s*=\s*\[[^\]]*/.exec(list)?.[0] ?? ""),
      ];
    case "pause":
      return [pauseFor(first ?? named.get("delay"))];
    case "play":
      return [playSound(game, channel, JSON.stringify(constantOf(first)))];
    case "stop":
      return [stopSound(line, channel)];
    case "notify": {
      const source = String(constantOf(first));
      return [{ kind: "line", ...game.wording(line, source, game.translations.ofString(source)) }];
    }
    case "quit":
    case "full_restart":
      return [directive("end")];
    default:
      throw new Unconvertible();
  }
}

function stepsOf(game: Game, line: Line, code: string): Step[] {
  if (code === "pass" || game.cast.definitions.has(line)) return [];
  const assignment = readAssignment(line, code);
  if (assignment && SETTING.test(assignment.target)) return [{ kind: "comment", text: line.text }];
  if (assignment) return game.assigner.convert(assignment);
  const [, name, list = ""] = CALL.exec(code) ?? [];
  if (!name) throw new Unconvertible();
  return convertCall(game, line, name, list);
}

/** One statement of Python, after a `$` or in a `python` block. */
export function convertCode(game: Game, line: Line, code: string): Step[] {
  const steps = ifConvertible(() => stepsOf(game, line, code)) ?? [unconverted(line, "$")];
  for (const step of steps) step.origin ??= originOf(line, "$");
  return steps;
}
