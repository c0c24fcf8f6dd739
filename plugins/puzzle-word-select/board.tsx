import type { CSSProperties, ReactNode } from "react";
import { DESK_TEXTS, luckOf, moved, rankBy } from "#poetry/puzzles";
import { findCombos } from "#poetry/scoring";
import type { Word } from "#poetry/scoring";
import { Tiles, WordBank, useReorder } from "#poetry/view";
import type { BoardProps } from "#poetry/view";
import { BREAK, countSyllables, layOut, pickedWords } from "./rules.ts";
import type { WordSelectConfig } from "./rules.ts";
import { TEXTS } from "./texts.ts";

function Page({ config, answer, setAnswer, feel, say }: BoardProps<WordSelectConfig>): ReactNode {
  const words = pickedWords(config, answer);
  const lines = layOut(config, answer);
  const canArrange = config.arrange !== "auto";
  const reorder = useReorder(words.length, (from, to, element) => {
    // The line breaks stay where they are, and the words move through them.
    const texts = moved(words, from, to).map(({ text }) => text);
    setAnswer(answer.map((entry) => (entry === BREAK ? entry : texts.shift()!)));
    feel.play({ from: element, word: words[from], progress: 0 });
  });
  const held = words[reorder.held ?? -1];

  const remove = (word: Word): void => {
    setAnswer(answer.filter((entry) => entry !== word.text));
    reorder.drop();
    feel.undo();
  };
  const toggleBreak = (word: Word): void => {
    const ends = new Set(lines.slice(0, -1).map((line) => line.at(-1)));
    if (!ends.delete(word)) ends.add(word);
    // The first break marks the layout as the player's own, even if it is all one line.
    setAnswer([BREAK, ...words.flatMap((one) => (ends.has(one) ? [one.text, BREAK] : one.text))]);
    reorder.drop();
  };
  const rows = config.arrange === "lines" ? config.lines.map((_, index) => lines[index] ?? []) : lines;
  const blanks = (count: number): ReactNode => Array.from({ length: count }, (_, index) => <i key={index} />);
  const hint = say(canArrange ? TEXTS.howToMove : TEXTS.howToPutBack);

  return (
    <div className="poem-paper picked">
      <Tiles label={say(DESK_TEXTS.yourPoem)} className="picked-lines">
        {rows.map((line, row) => (
          <p key={row}>
            {line.map((word) => (
              <button
                key={word.text}
                type="button"
                style={{ "--tone": feel.colorOf(word) } as CSSProperties}
                {...(canArrange ? reorder.item(words.indexOf(word)) : { onClick: () => remove(word) })}
              >
                {word.text}
              </button>
            ))}
            {config.arrange === "lines" && blanks(config.lines[row]! - line.length)}
          </p>
        ))}
        {config.arrange !== "lines" && <p>{blanks(config.pick - words.length)}</p>}
      </Tiles>
      <p className="picked-combos" aria-live="polite">
        {findCombos(words, config.combos).map(({ combo }) => (
          <b key={combo.name}>✦ {say(combo.name)}</b>
        ))}
      </p>
      <p className="poem-note picked-tools">
        <span>
          {say(TEXTS.picked, { count: words.length, total: config.pick })}
          {config.syllables &&
            ` · ${say(TEXTS.syllables, { count: countSyllables(words), total: config.syllables })}`}
        </span>
        {!held && words.length > 1 && hint}
        {held && config.arrange === "manual" && (
          <button type="button" onClick={() => toggleBreak(held)}>
            {say(TEXTS.lineBreak)}
          </button>
        )}
        {held && (
          <button type="button" onClick={() => remove(held)}>
            {say(TEXTS.putBack)}
          </button>
        )}
      </p>
    </div>
  );
}

export function Board(props: BoardProps<WordSelectConfig>): ReactNode {
  const { config, answer, setAnswer, feel } = props;
  const words = pickedWords(config, answer);
  const press = (word: Word, from: Element): void => {
    if (words.includes(word)) setAnswer(answer.filter((entry) => entry !== word.text));
    if (words.includes(word) || words.length >= config.pick) return feel.undo();
    setAnswer([...answer, word.text]);
    feel.play({ from, word, after: words.at(-1), progress: (words.length + 1) / config.pick });
  };
  const pool = config.twists?.shuffles
    ? rankBy(config.pool, ({ text }) => luckOf(text, words.length))
    : config.pool;
  const categoryOf = ({ categories }: Word): ReactNode =>
    config.difficulty === 1 && <small>{categories[0]?.replaceAll("_", " ")}</small>;
  return (
    <div className="poem-board">
      <Page {...props} />
      <WordBank words={pool} used={words} feel={feel} onPress={press} detailOf={categoryOf} />
    </div>
  );
}
