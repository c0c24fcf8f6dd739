import { useState } from "react";
import type { CSSProperties, ReactNode } from "react";
import type { Word } from "#poetry/scoring";
import { WordBank, keepInView } from "#poetry/view";
import type { BoardProps } from "#poetry/view";
import { chime, endsOf, partnerOf } from "./rules.ts";
import type { RhymeChainConfig } from "./rules.ts";
import { TEXTS } from "./texts.ts";

const INKS = ["#a8322d", "#24634a", "#3d4f9c", "#855c00", "#7d3a8c", "#126673", "#9c3f68"];
const STRENGTHS = ["none", "half", "full"] as const;

export function Board({ config, answer, setAnswer, feel, say }: BoardProps<RhymeChainConfig>): ReactNode {
  const { lines, bank, showScheme } = config;
  const ends = endsOf(config, answer);
  const [chosen, choose] = useState(0);
  const active = ends[chosen] === undefined && chosen < ends.length ? chosen : ends.indexOf(undefined);

  const clear = (index: number): void => {
    if (ends[index]) feel.undo();
    choose(index);
    setAnswer(answer.with(index, ""));
  };
  const press = (word: Word, from: Element): void => {
    if (ends.includes(word)) return clear(ends.indexOf(word));
    if (active < 0) return feel.undo();
    setAnswer(answer.with(active, word.text));
    const after = ends[partnerOf(config, active)] ?? ends[active - 1];
    feel.play({ from, word, after, progress: (ends.filter(Boolean).length + 1) / lines.length });
  };
  const inkOf = (index: number): CSSProperties =>
    ({
      "--thread": showScheme
        ? INKS[(lines[index]!.letter.charCodeAt(0) - 65) % INKS.length]
        : "var(--faint-ink)",
    }) as CSSProperties;
  const strengthAt = (index: number): (typeof STRENGTHS)[number] | undefined => {
    const [word, other] = [ends[index], ends[partnerOf(config, index)]];
    return word && other && STRENGTHS[2 * chime(config, other, word)];
  };
  const labelAt = (index: number): string => {
    const strength = strengthAt(index);
    const parts = [
      say(TEXTS.end, { number: index + 1 }),
      ends[index]?.text,
      strength && say(TEXTS[strength]),
    ];
    return parts.filter(Boolean).join(", ");
  };

  return (
    <div className="poem-board">
      <div className="poem-paper chain">
        {lines.map(({ before, after, letter, startsVerse }, index) => (
          <p
            key={index}
            style={{ ...inkOf(index), gridRow: index + 1 }}
            data-verse={startsVerse || undefined}
          >
            <span>
              {before}
              <button
                type="button"
                ref={index === active ? keepInView : undefined}
                aria-pressed={index === active}
                aria-label={labelAt(index)}
                onClick={() => clear(index)}
              >
                {ends[index]?.text ?? "\u00a0"}
              </button>
              {after}
            </span>
            <b>{showScheme ? letter : "·"}</b>
          </p>
        ))}
        {lines.map((_, index) => {
          const strength = strengthAt(index);
          const partner = partnerOf(config, index);
          const style = {
            ...inkOf(index),
            gridRow: `${partner + 1} / ${index + 2}`,
            width: `${Math.min(3, index - partner) * 0.6}em`,
          };
          return strength && <i key={index} style={style} data-strength={strength} />;
        })}
      </div>
      <WordBank words={bank} used={ends} feel={feel} onPress={press} />
    </div>
  );
}
