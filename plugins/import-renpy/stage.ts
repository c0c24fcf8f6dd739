import { Unconvertible, directive } from "#importing";
import type { Step } from "#importing";
import { unconverted } from "./game.ts";
import type { Game } from "./game.ts";
import { STRING, keywordOf, originOf, restOf } from "./lines.ts";
import type { Line } from "./lines.ts";
import { plain } from "./python/terms.ts";
import type { Term } from "./python/terms.ts";
import { scriptStrings } from "./strings.ts";

const WORD = new RegExp(String.raw`(?:${STRING}|\([^)]*\)|[^\s"'(])+`, "gu");
const CLAUSES = new Set(["at", "with", "as", "behind", "onlayer", "zorder"]);
const BLANK_SCREEN = "none";
/** For a pause that lasts until a click. */
const PAUSE_MILLISECONDS = 2000;

function positionIn(transforms: string): string | undefined {
  const side = /left|right|center/i.exec(transforms)?.[0].toLowerCase();
  return side && side !== "center" && /far|offscreen/i.test(transforms) ? `far_${side}` : side;
}

function transitionFor(name: string, isFigure: boolean): string {
  if (name === "None") return "cut";
  if (isFigure) return /^(move|ease)/i.test(name) ? "slide" : "fade";
  if (/^fade/i.test(name)) return "black";
  return /^(wipe|slide|push|blinds|squares|iris)/i.test(name) ? "wipe" : "fade";
}

/** Gives a transition to the pictures that changed just before it, and returns any step that it needs itself. */
export function applyTransition(name: string, before: Step[]): Step[] {
  if (/^[hv]punch/.test(name)) return [directive("effect", "shake")];
  if (/flash/i.test(name)) return [directive("effect", "flash")];
  for (let index = before.length - 1; index >= 0; index--) {
    const step = before[index]!;
    if (step.kind === "comment" || step.kind === "unconverted") continue;
    if (step.kind !== "directive") break;
    if (!/^(background|picture|show|hide)$/.test(step.name) || step.parts.includes("with")) break;
    step.parts.push("with", transitionFor(name, step.name === "show" || step.name === "hide"));
  }
  return [];
}

function imageStep({ media, cast }: Game, keyword: string, words: string[], transforms: string): Step {
  const [tag = "", ...attributes] = words;
  const folder = keyword === "scene" || tag === "bg" ? "backgrounds" : "pictures";
  if (keyword === "scene" || /^(bg|cg|black)$/.test(tag)) {
    const name = keyword === "hide" ? undefined : media.backdrop(folder, words);
    return directive(folder.slice(0, -1), name ?? BLANK_SCREEN);
  }
  const character = cast.figure(tag);
  if (keyword === "hide") return directive("hide", { character });
  const position = positionIn(transforms);
  const expression = media.face(character, tag, attributes);
  return directive("show", { character, expression }, ...(position ? ["at", position] : []));
}

/** A `scene`, `show` or `hide` whose image is named by an expression. */
export function computedImage(game: Game, line: Line, keyword: string, name: Term, transforms: string): Step {
  const stepsFor = (value: string): Step[] | undefined => {
    const words = value.replace(/\.\w{3,4}$/, "").match(/[^\s/]+/g);
    return words ? [imageStep(game, keyword, words, transforms)] : undefined;
  };
  return game.computed.add(plain(name), originOf(line, keyword), stepsFor);
}

/** `scene`, `show` and `hide`. */
export function convertImage(game: Game, line: Line, before: Step[]): Step[] {
  const keyword = keywordOf(line);
  const clauses = new Map<string, string[]>([["", []]]);
  let clause = clauses.get("")!;
  for (const word of restOf(line).match(WORD) ?? []) {
    if (CLAUSES.has(word)) clauses.set(word, (clause = []));
    else clause.push(word);
  }
  const words = clauses.get("")!;
  const [first = "", second = ""] = words;
  const transforms = clauses.get("at")?.join(" ") ?? "";
  if (first === "screen" || first === "layer" || (!first && keyword !== "scene")) throw new Unconvertible();
  if (first === "text") {
    const source = /^["']/.test(second) ? scriptStrings(second).join(" ") : undefined;
    if (source === undefined && keyword !== "hide") throw new Unconvertible();
    return source
      ? [{ kind: "line", ...game.wording(line, source, game.translations.ofString(source)) }]
      : [];
  }
  const step =
    first === "expression"
      ? computedImage(game, line, keyword, game.store.term(words.slice(1).join(" ")), transforms)
      : imageStep(game, keyword, words, transforms);
  before.push(step, ...(line.block.length > 0 ? [unconverted(line, "ATL")] : []));
  const transition = clauses.get("with")?.[0];
  return transition ? applyTransition(transition, before) : [];
}

function directiveFor(channel: string): string {
  if (channel === "music" || channel === "voice") return channel;
  return /ambi|loop|env|weather|bgs/i.test(channel) ? "ambience" : "sound";
}

export function playSound({ media }: Game, channel: string, source: string): Step {
  const name = directiveFor(channel);
  const asset = channel === "movie" ? undefined : media.sound(name === "sound" ? "sounds" : name, source);
  if (asset === undefined) throw new Unconvertible();
  return directive(name, asset);
}

export function stopSound(line: Line, channel: string): Step {
  const name = directiveFor(channel);
  return name === "music" || name === "ambience"
    ? directive(name, "none")
    : { kind: "comment", text: line.text };
}

/** `play`, `queue`, `stop` and `voice`. */
export function convertSound(game: Game, line: Line): Step[] {
  const keyword = keywordOf(line);
  const words = restOf(line).match(WORD) ?? [];
  const [channel = "", source = ""] = keyword === "voice" ? [keyword, ...words] : words;
  if (keyword === "stop" || source === "sustain") return [stopSound(line, channel)];
  if (!source.startsWith("[")) return [playSound(game, channel, source)];
  const [first = "", ...others] = /\[(.*)\]/s.exec(line.text)?.[1]?.split(",") ?? [];
  return [
    playSound(game, channel, first.trim()),
    ...(others.length > 0 ? [unconverted(line, "playlist")] : []),
  ];
}

export function pauseFor(seconds: Term | undefined): Step {
  if (seconds && (seconds.kind !== "value" || typeof seconds.value !== "number")) throw new Unconvertible();
  return directive(
    "wait",
    String(seconds ? Math.round(Math.max(0, Number(seconds.value)) * 1000) : PAUSE_MILLISECONDS),
  );
}
