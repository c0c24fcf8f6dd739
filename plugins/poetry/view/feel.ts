import type { Player } from "#player";
import { likingOf, luckOf, rankBy } from "../puzzles/index.ts";
import type { PoemConfig } from "../puzzles/index.ts";
import type { Taste, Word } from "../scoring/index.ts";
import { intervalOf, noteOf, stepOf } from "./melody.ts";
import { animate, shake, splash } from "./motion.ts";
import { Synth } from "./synth.ts";
import type { Feel } from "./types.ts";

export interface Table {
  player: Player;
  config: PoemConfig;
  /** Those who hear the poem. */
  judges: Taste[];
  offered: readonly Word[];
}

const PLEASED = 0.55;

/** Whoever likes a word best, if anyone likes it much. */
function admirerOf({ config, judges, offered }: Table, word: Word): Taste | undefined {
  const likingBy = (judge: Taste): number => likingOf(config, judge, offered)(word);
  return rankBy(judges, likingBy).find((judge) => likingBy(judge) >= PLEASED);
}

function bounce({ character }: Taste): void {
  const portrait = document.querySelector(`.poem [data-judge="${CSS.escape(character)}"]`);
  animate(
    portrait,
    { translate: ["0 0", "0 -35%", "0 0", "0 -12%", "0 0"], scale: [1, 1.15, 1, 1.04, 1] },
    520,
  );
}

export function createFeel(table: Table, consider: Feel["consider"], onPleased: (id?: string) => void): Feel {
  const { player, judges } = table;
  const synth = new Synth(player);
  const colorOf = (word: Word): string | undefined =>
    player.story.character(admirerOf(table, word)?.character ?? "")?.color;

  function sound(word: Word | undefined, after: Word | undefined, progress: number): void {
    const note = word ? noteOf(word) : { pitch: stepOf(progress) };
    const interval = word && intervalOf(word, after);
    synth.note({
      pitch: 96 - 2 * Math.min(12, word?.text.length ?? 6),
      voice: "bell",
      length: 0.05,
      slide: -9,
      level: 0.6,
    });
    synth.note(note);
    if (interval) synth.note({ ...note, pitch: note.pitch - interval, level: 0.6 });
    if (progress >= 0.8) synth.note({ pitch: 48, voice: "strings", length: 1.2, level: 0.7 });
    if (progress >= 1) synth.note({ pitch: 45, voice: "thud" });
  }

  return {
    synth,
    consider,
    colorOf,
    lookOf({ text }) {
      const { isTinted, whisper, required, garbled } = table.config.twists ?? {};
      const isMarked = whisper?.words.includes(text) || required?.includes(text);
      return { isTinted, isMarked, isGarbled: garbled?.includes(text) };
    },
    play({ from, word, after, progress }) {
      const admirer = word && admirerOf(table, word);
      sound(word, after, progress);
      if (admirer)
        synth.note({
          pitch: 12 + stepOf(luckOf(admirer.character, 0)),
          voice: "bell",
          delay: 0.12,
          level: 0.25,
        });
      onPleased(admirer?.character);
      for (const judge of judges) if (judge === admirer || progress >= 1) bounce(judge);
      animate(from, { scale: [1, 1.12, 1] }, 180);
      splash(
        from,
        [(word && colorOf(word)) ?? "var(--accent)"],
        progress >= 0.5 ? 9 : 5,
        progress >= 1 ? 5 : 2.5,
      );
      shake(progress >= 1 ? 3 : 0.5, progress >= 1 ? 220 : 50);
      // Not every browser has it.
      if ("vibrate" in navigator && !player.state.preferences.reducedMotion) navigator.vibrate(8);
    },
    undo: () => synth.note({ pitch: 55, length: 0.12, slide: -4, level: 0.6 }),
  };
}
