import type { Step } from "#importing";
import type { Voice } from "./cast.ts";
import type { Game } from "./game.ts";
import { originOf } from "./lines.ts";
import type { Line } from "./lines.ts";
import type { Say } from "./say.ts";
import { applyTransition } from "./stage.ts";

/** Converts say statements. It has to meet them in written order, as their translations' ids depend on it. */
export class Dialogue {
  /** The label that the ids start with. */
  label = "";
  /** The `voice` and `nvl clear` lines just above, which count toward the next id. */
  leading: Line[] = [];
  private readonly game: Game;
  private last: Voice | undefined;

  constructor(game: Game) {
    this.game = game;
  }

  convert(line: Line, say: Say): Step[] {
    const { cast, media, translations } = this.game;
    const voice = say.who === "extend" ? (this.last ?? cast.voiceOf(undefined)) : cast.voiceOf(say.who);
    this.last = voice;
    const { speaker, before, after } = voice;
    const expression =
      speaker && say.attributes.length > 0
        ? media.face(speaker, voice.tag ?? speaker, say.attributes)
        : undefined;
    const lines = say.texts.map((source): Step => {
      const translated = translations.ofSay(say, source, this.label, this.leading.splice(0));
      const wording = this.game.wording(line, source, translated, (text) => before + text + after);
      return { kind: "line", speaker, expression, ...wording, origin: originOf(line, "say") };
    });
    return [...applyTransition(say.transition ?? "", []), ...spokenOnly(line), ...lines];
  }
}

/** What `{alt}` gives to screen readers is not shown, and stays as a comment. */
export function spokenOnly({ text }: Line): Step[] {
  const spoken = text.match(/\{alt\}.{0,5000}?\{\/alt\}/gs);
  return spoken ? [{ kind: "comment", text: spoken.join(" ") }] : [];
}
