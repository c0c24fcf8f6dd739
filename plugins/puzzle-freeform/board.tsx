import type { ChangeEvent, ReactNode } from "react";
import { beatsOf, knownWords, schemeOf, syllablesOf } from "#poetry/prose";
import { DESK_TEXTS } from "#poetry/puzzles";
import type { BoardProps } from "#poetry/view";
import { Readings } from "./readings.tsx";
import { LONGEST_POEM, tokensOf } from "./rules.ts";
import type { FreeformConfig } from "./rules.ts";
import { TEXTS } from "./texts.ts";

export function Board(props: BoardProps<FreeformConfig>): ReactNode {
  const { config, answer, setAnswer, feel, say } = props;
  const { show } = config;
  const lines = tokensOf(config, answer);
  const scheme = schemeOf(lines);

  const onChange = ({ target, nativeEvent }: ChangeEvent<HTMLTextAreaElement>): void => {
    setAnswer(target.value.split("\n"));
    feel.synth.rustle(3200, 0.025);
    const written = target.value.slice(0, target.selectionStart);
    if (!/\p{L}[\s.,;:!?]$/u.test(written) || !(nativeEvent as InputEvent).inputType?.startsWith("insert"))
      return;
    // A word sounds as it is finished.
    const tokens = tokensOf(config, [written]).flat();
    const word = tokens.at(-1)?.word;
    const from = target.parentElement!.querySelectorAll(".margin")[written.trimEnd().split("\n").length - 1];
    if (word && from) feel.play({ from, word, after: knownWords(tokens.slice(0, -1)).at(-1), progress: 0 });
  };

  return (
    <div className="poem-board">
      <div className="poem-paper">
        {/* The field lies over an unseen copy of its text, which wraps as it does and carries the notes. */}
        <div className="manuscript">
          <div aria-hidden="true">
            {answer.map((line, index) => {
              const tokens = lines[index]!;
              return (
                <p key={index}>
                  <span className="copy">{line || " "}</span>
                  <span className="margin">
                    {show.includes("meter") &&
                      Array.from(beatsOf(tokens).slice(0, 14), (beat, at) => <i key={at} data-beat={beat} />)}
                    {show.includes("syllables") && tokens.length > 0 && <span>{syllablesOf(tokens)}</span>}
                    {show.includes("rhyme") && <b>{scheme[index]}</b>}
                  </span>
                </p>
              );
            })}
          </div>
          <textarea
            aria-label={say(DESK_TEXTS.yourPoem)}
            placeholder={say(TEXTS.placeholder)}
            value={answer.join("\n")}
            maxLength={LONGEST_POEM}
            spellCheck={false}
            onChange={onChange}
          />
        </div>
      </div>
      <Readings {...props} />
    </div>
  );
}
