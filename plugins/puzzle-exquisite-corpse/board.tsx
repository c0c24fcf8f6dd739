import { useRef } from "react";
import type { ReactNode, SyntheticEvent } from "react";
import { knownWords, unpackVocabulary } from "#poetry/prose";
import { likingOf, luckOf, rankBy } from "#poetry/puzzles";
import type { Taste, Word } from "#poetry/scoring";
import { Portrait, WordBank } from "#poetry/view";
import type { BoardProps } from "#poetry/view";
import { LONGEST_LINE, faultOf, foldedOf, replyTo, tokensOf } from "./rules.ts";
import type { ExquisiteCorpseConfig } from "./rules.ts";
import { TEXTS } from "./texts.ts";

const SPARKS = 12;

/** Some words to start from, for whoever is stuck or has only thumbs. Half are to the partner's taste. */
function sparksFor(config: ExquisiteCorpseConfig, reader: Taste, turn: number): Word[] {
  const { words } = unpackVocabulary(config.vocabulary);
  const liking = likingOf(config, reader, words);
  const drawn = rankBy(
    words.filter(({ flags }) => !flags.includes("locked")),
    ({ text }) => luckOf(text, config.seed + turn),
  );
  const liked = drawn.filter((word) => liking(word) > 0.9).slice(0, SPARKS / 2);
  return rankBy([...new Set([...liked, ...drawn])].slice(0, SPARKS), ({ text }) => luckOf(text, 0));
}

/** The field is gone after the last line, and the focus must not go with it. */
function catchFocus(note: HTMLElement | null): void {
  if (document.activeElement === document.body && document.hasFocus()) note?.focus();
}

export function Board({
  config,
  answer,
  setAnswer,
  reader,
  feel,
  say,
}: BoardProps<ExquisiteCorpseConfig>): ReactNode {
  const folded = foldedOf(config, answer);
  const count = folded.length;
  const line = answer.at(-1) ?? "";
  const turn = config.turns[count];
  const tokens = tokensOf(config, line);
  const fault = turn && faultOf(turn, tokens);
  const field = useRef<HTMLInputElement>(null);
  const latest = count === 0 ? config.opening : replyTo(config, count - 1, folded.at(-1)!);

  const sparks = sparksFor(config, reader, count);

  const fold = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (fault) return feel.undo();
    setAnswer([...folded, line.trim(), ""]);
    feel.synth.rustle(2200, 0.25);
    feel.play({
      from: field.current!,
      word: knownWords(tokens).at(-1),
      progress: (count + 1) / config.turns.length,
    });
  };
  const add = (word: Word, from: Element): void => {
    setAnswer([...folded, `${line.trimEnd()} ${word.text} `.trimStart()]);
    feel.play({ from, word, after: knownWords(tokens).at(-1), progress: 0 });
  };
  const pleats = count * 2 + Number(config.opening !== "") - Number(turn !== undefined && latest !== "");

  return (
    <div className="corpse">
      <div className="corpse-page">
        <div className="pleats" role="img" aria-label={say(TEXTS.folded, { count: pleats })}>
          {Array.from({ length: pleats }, (_, index) => (
            <i key={index} />
          ))}
        </div>
        {turn && latest && (
          <p key={count} className="poem-paper corpse-theirs" aria-live="polite">
            {reader.character && <Portrait id={reader.character} />}
            {config.variant === "chain" ? latest : <span className="poem-note">{say(TEXTS.hidden)}</span>}
          </p>
        )}
        {turn ? (
          <form className="poem-paper corpse-yours" onSubmit={fold}>
            <label>
              <span className="poem-note">{say(turn.hint)}</span>
              <input
                ref={field}
                value={line}
                maxLength={LONGEST_LINE}
                autoComplete="off"
                enterKeyHint="next"
                onChange={({ target }) => setAnswer([...folded, target.value])}
              />
            </label>
            <span className="poem-note">
              {fault
                ? say(fault.wording, fault.values)
                : say(TEXTS.turn, { number: count + 1, total: config.turns.length })}
            </span>
            <button type="submit" disabled={fault !== undefined}>
              {say(TEXTS.fold)}
            </button>
          </form>
        ) : (
          <p className="poem-paper corpse-theirs" tabIndex={-1} ref={catchFocus}>
            {say(TEXTS.full)}
          </p>
        )}
      </div>
      {turn && (
        <WordBank
          label={say(TEXTS.sparks)}
          words={sparks}
          used={knownWords(tokens)}
          feel={feel}
          onPress={add}
        />
      )}
    </div>
  );
}
