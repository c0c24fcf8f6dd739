import { Unconvertible, directive, variable } from "#importing";
import type { Step } from "#importing";
import type { Game } from "./game.ts";
import { keywordOf, originOf, restOf } from "./lines.ts";
import type { Line } from "./lines.ts";
import { readArguments } from "./python/expression.ts";
import { bind, parametersOf } from "./python/functions.ts";
import { plain, stringOf } from "./python/terms.ts";
import type { Term } from "./python/terms.ts";

const TARGET =
  /^(?:expression\s+(?<formula>.+?)(?:\s+pass\s*\((?<passed>.*)\))?|(?<label>[^\s(]+)\s*(?:\((?<list>.*)\))?)(?:\s+from\s+\S+)?$/su;

/** A label's parameters are variables, which the call sets. */
function goTo(game: Game, line: Line, kind: "jump" | "call", scene: string, list = ""): Step[] {
  const { store, assigner, labels } = game;
  const label = labels.get(scene);
  const values =
    label && keywordOf(label) === "label" ? bind(parametersOf(label), readArguments(list, store), store) : [];
  const settings = [...values].flatMap(([name, value]) => assigner.give(variable(name), value));
  return [...settings, { kind, scene, origin: originOf(line) }];
}

export function travelTo(game: Game, line: Line, kind: "jump" | "call", target: Term, list?: string): Step[] {
  const name = stringOf(target);
  if (name !== undefined) return goTo(game, line, kind, game.fullName(name), list);
  if (list) throw new Unconvertible();
  const origin = originOf(line);
  const stepsFor = (scene: string): Step[] | undefined =>
    game.labels.has(scene) ? [{ kind, scene, origin }] : undefined;
  return [game.computed.add(plain(target), origin, stepsFor, game.labels)];
}

/** `jump` and `call`. */
export function convertTravel(game: Game, line: Line): Step[] {
  const kind = keywordOf(line) === "jump" ? "jump" : "call";
  const { formula, passed, label, list } = TARGET.exec(restOf(line))?.groups ?? {};
  if (formula) return travelTo(game, line, kind, game.store.term(formula), passed);
  if (!label) throw new Unconvertible();
  return goTo(game, line, kind, game.fullName(label), list);
}

export function leave(): Step {
  return directive("return");
}
