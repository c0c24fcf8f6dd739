import { Fragment } from "react";
import type { CSSProperties, ReactNode } from "react";
import { Tiles } from "#poetry/view";
import type { BoardProps } from "#poetry/view";
import { erasureRules, keptOf } from "./rules.ts";
import type { ErasureConfig } from "./rules.ts";

export function Board({ config, answer, setAnswer, feel }: BoardProps<ErasureConfig>): ReactNode {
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
      <Tiles label={config.source || "The page"} className="poem-paper blackout">
        {config.source && <h3>{config.source}</h3>}
        {paragraphs.map((paragraph) => (
          <p key={paragraph}>
            {page.map(
              (word, place) =>
                word.paragraph === paragraph && <Fragment key={place}>{wordButton(place)}</Fragment>,
            )}
          </p>
        ))}
      </Tiles>
      <div className="survivors" tabIndex={0} role="group" aria-label="Your poem">
        {erasureRules.poemOf(config, answer).lines.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
        <small>
          {kept.length === 0
            ? "Press the words to keep, and the brush takes the rest."
            : `${kept.length} kept.`}{" "}
          Keep {minWords} to {maxWords}.
        </small>
      </div>
    </div>
  );
}
