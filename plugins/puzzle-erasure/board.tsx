import { Fragment } from "react";
import type { CSSProperties, ReactNode } from "react";
import { DESK_TEXTS } from "#poetry/puzzles";
import { Tiles } from "#poetry/view";
import type { BoardProps } from "#poetry/view";
import { erasureRules, keptOf } from "./rules.ts";
import type { ErasureConfig } from "./rules.ts";
import { TEXTS } from "./texts.ts";

export function Board({ config, answer, setAnswer, feel, say }: BoardProps<ErasureConfig>): ReactNode {
  const { page, words, minWords, maxWords } = config;
  const kept = keptOf(config, answer);
  const wordAt = (place: number | undefined): (typeof words)[number] | undefined =>
    words[page[place ?? -1]?.word ?? -1];
  // The brush follows the player down the page, so that what is still to be read stays clean.
  const reached = kept.length === maxWords ? page.length : (kept.at(-1) ?? -1);

  const press = (place: number, from: Element): void => {
    if (kept.includes(place)) setAnswer(answer.filter((entry) => entry !== String(place)));
    if (kept.includes(place) || kept.length >= maxWords) return feel.undo();
    setAnswer([...answer, String(place)]);
    feel.synth.rustle(1400, 0.45);
    feel.play({
      from,
      word: wordAt(place),
      after: wordAt(kept.at(-1)),
      progress: (kept.length + 1) / maxWords,
    });
  };
  const wordButton = (place: number): ReactNode => {
    const { written, isKeepable } = page[place]!;
    const isKept = kept.includes(place);
    const sinceKept = place - (kept.findLast((earlier) => earlier < place) ?? 0);
    const look = {
      "data-inked": (!isKept && place < reached) || undefined,
      style: { "--wait": `${Math.min(sinceKept * 14, 500)}ms` } as CSSProperties,
    };
    if (!isKeepable) return <s {...look}>{written}</s>;
    return (
      <button
        type="button"
        aria-pressed={isKept}
        {...look}
        onClick={({ currentTarget }) => press(place, currentTarget)}
        onPointerEnter={() => feel.consider(wordAt(place))}
        onFocus={() => feel.consider(wordAt(place))}
      >
        {written}
      </button>
    );
  };
  const paragraphs = [...new Set(page.map(({ paragraph }) => paragraph))];

  return (
    <div className="poem-board">
      <Tiles label={say(config.source || TEXTS.page)} className="poem-paper blackout">
        {config.source && <h3>{say(config.source)}</h3>}
        {paragraphs.map((paragraph) => (
          <p key={paragraph}>
            {page.map(
              (word, place) =>
                word.paragraph === paragraph && <Fragment key={place}>{wordButton(place)}</Fragment>,
            )}
          </p>
        ))}
      </Tiles>
      <div className="poem-tray survivors" tabIndex={0} role="group" aria-label={say(DESK_TEXTS.yourPoem)}>
        {erasureRules.poemOf(config, answer).lines.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
        <small>
          {kept.length === 0 ? say(TEXTS.howToKeep) : say(TEXTS.kept, { count: kept.length })}{" "}
          {minWords < maxWords && say(TEXTS.span, { fewest: minWords, most: maxWords })}
        </small>
      </div>
    </div>
  );
}
