import { Unconvertible, ifConvertible } from "#importing";
import type { Step } from "#importing";
import { convertCode } from "./code.ts";
import type { Dialogue } from "./dialogue.ts";
import { unconverted } from "./game.ts";
import type { Game } from "./game.ts";
import { keywordOf, restOf } from "./lines.ts";
import type { Line } from "./lines.ts";
import { readSay } from "./say.ts";
import { applyTransition, convertImage, convertSound, pauseFor } from "./stage.ts";
import { convertTravel, leave } from "./travel.ts";

/** A say statement with a slip in it: perhaps a speaker, then a quotation mark. */
const ALMOST_SAY = /^(?:([\p{L}\p{N}_]+)(?:\s+[\w@-]+)*\s*)?"([^]*)"[^"]*$/u;
const LEADS_A_LINE = /^(voice\b|nvl\s+clear$)/;

function stepsOf(game: Game, line: Line, before: Step[]): Step[] {
  const rest = restOf(line);
  switch (keywordOf(line)) {
    case "$":
      return convertCode(game, line, line.text.slice(1).trim());
    case "jump":
    case "call":
      return convertTravel(game, line);
    case "return":
      return [...(rest ? convertCode(game, line, `_return = ${rest}`) : []), leave()];
    case "scene":
    case "show":
    case "hide":
      return convertImage(game, line, before);
    case "with":
      if (/^["']/.test(rest)) throw new Unconvertible();
      return applyTransition(rest, before);
    case "play":
    case "queue":
    case "stop":
    case "voice":
      return convertSound(game, line);
    case "pause":
      return [pauseFor(rest ? game.store.term(rest) : undefined)];
    case "pass":
    case "window":
    case "nvl":
      if (/["']/.test(rest)) throw new Unconvertible();
      return [];
    default:
      throw new Unconvertible();
  }
}

/** Ren'Py would refuse it, but its words are clear enough to show. */
function salvage(game: Game, dialogue: Dialogue, line: Line): Step[] {
  const [, who, words] = ALMOST_SAY.exec(line.text) ?? [];
  const isSpeaker = who === undefined || game.cast.knows(who);
  if (!words || !isSpeaker || line.block.length > 0) return [];
  return dialogue.convert(line, { who, attributes: [], texts: [words.replaceAll(/\s+/g, " ")], waits: true });
}

/** A statement that holds no others. `before` are the steps above it, which a transition may change. */
export function convertStatement(game: Game, dialogue: Dialogue, line: Line, before: Step[]): Step[] {
  const say = readSay(line);
  if (say) return dialogue.convert(line, say);
  dialogue.leading = LEADS_A_LINE.test(line.text) ? [...dialogue.leading, line] : [];
  return (
    ifConvertible(() => stepsOf(game, line, before)) ?? [unconverted(line), ...salvage(game, dialogue, line)]
  );
}
