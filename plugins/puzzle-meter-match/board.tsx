import { useState } from "react";
import type { ReactNode } from "react";
import { takesAnyStress } from "#poetry/scoring";
import type { Word } from "#poetry/scoring";
import { WordBank, keepInView } from "#poetry/view";
import type { BoardProps, Feel, Say } from "#poetry/view";
import { fillsOf, fitOf, lengthOf, toAnswer } from "./rules.ts";
import type { MeterLine, MeterMatchConfig } from "./rules.ts";
import { TEXTS } from "./texts.ts";

/** In seconds. */
const BEAT = 0.24;

/** The drum keeps the meter, and the line's own stresses sound above it. */
function listen({ synth }: Feel, { pattern, from }: MeterLine, fill: Word[]): void {
  for (const [index, beat] of Array.from(pattern).entries())
    synth.note({
      pitch: beat === "1" ? 48 : 60,
      voice: "thud",
      length: 0.15,
      delay: index * BEAT,
      level: beat === "1" ? 1 : 0.3,
    });
  for (const [index, word] of fill.entries()) {
    const start = from + lengthOf(fill.slice(0, index));
    const stress = takesAnyStress(word) ? pattern[start]! : word.stress!;
    for (const [offset, beat] of Array.from(stress).entries())
      synth.note({
        pitch: beat === "1" ? 76 : 69,
        length: 0.2,
        delay: (start + offset) * BEAT,
        level: beat === "1" ? 1 : 0.4,
      });
  }
}

function nameBeats(beats: string[], say: Say): string {
  const names: Record<string, string> = { "0": TEXTS.weak, "1": TEXTS.strong };
  return beats.map((beat) => say(names[beat] ?? TEXTS.either)).join(", ");
}

function nameMeter({ meterName }: MeterMatchConfig, say: Say): string {
  if (meterName === "" || meterName === TEXTS.mixed) return say(meterName || TEXTS.byEar);
  const [foot = "", length = ""] = meterName.split(" ");
  return say(TEXTS.name, { foot: say(foot), length: say(length) });
}

function Marks({ word, say }: { word: Word; say: Say }): ReactNode {
  const beats = takesAnyStress(word) ? ["?"] : Array.from(word.stress!);
  return (
    <span className="stress-marks" role="img" aria-label={nameBeats(beats, say)}>
      {beats.map((beat, index) => (
        <i key={index} data-beat={beat} />
      ))}
    </span>
  );
}

export function Board({ config, answer, setAnswer, feel, say }: BoardProps<MeterMatchConfig>): ReactNode {
  const { lines, bank, nearMiss, stressMarks } = config;
  const fills = fillsOf(config, answer);
  const [chosen, choose] = useState(0);
  const roomIn = (index: number): number =>
    lines[index] ? lines[index].to - lines[index].from - lengthOf(fills[index]!) : 0;
  const active = roomIn(chosen) > 0 ? chosen : lines.findIndex((_, index) => roomIn(index) > 0);

  const remove = (word: Word): void => {
    choose(fills.findIndex((fill) => fill.includes(word)));
    setAnswer(toAnswer(fills.map((fill) => fill.filter((other) => other !== word))));
    feel.undo();
  };
  const press = (word: Word, from: Element): void => {
    if (fills.flat().includes(word)) return remove(word);
    if (lengthOf([word]) > roomIn(active)) return feel.undo();
    const fill = [...fills[active]!, word];
    const beats = lines.reduce((sum, line) => sum + line.to - line.from, 0);
    setAnswer(toAnswer(fills.with(active, fill)));
    feel.play({
      from,
      word,
      after: fills[active]!.at(-1),
      progress: lengthOf([...fills.flat(), word]) / beats,
    });
    if (lengthOf([word]) === roomIn(active)) listen(feel, lines[active]!, fill);
  };
  const marksOf = (word: Word): ReactNode =>
    (stressMarks === "all" || (stressMarks === "long_words" && lengthOf([word]) > 1)) && (
      <Marks word={word} say={say} />
    );

  return (
    <div className="poem-board">
      <div className="poem-paper staves">
        <p className="poem-note">{say(TEXTS.howToRead, { meter: nameMeter(config, say) })}</p>
        {lines.map((line, index) => {
          const fill = fills[index]!;
          const fits = fitOf(line, fill, nearMiss);
          const stateOf = (at: number): string => {
            if (at < line.from || at >= line.to) return "given";
            return ["off", "near", "on"][(fits[at - line.from] ?? -1) * 2] ?? "open";
          };
          const cell = (start: number, end: number): ReactNode => (
            <span className="bars" aria-hidden="true">
              {Array.from(line.pattern.slice(start, end), (beat, at) => (
                <i key={at} data-beat={config.meterName ? beat : "?"} data-state={stateOf(start + at)} />
              ))}
            </span>
          );
          const next = line.from + lengthOf(fill);
          const open = Array.from(line.pattern.slice(next, line.to));
          return (
            <div
              key={index}
              className="stave"
              role="group"
              aria-label={say(TEXTS.line, { number: index + 1 })}
            >
              <button
                type="button"
                className="listen"
                aria-label={say(TEXTS.listen, { number: index + 1 })}
                onClick={() => listen(feel, line, fill)}
              >
                ♪
              </button>
              <p>
                {line.before && (
                  <span>
                    {cell(0, line.from)}
                    {line.before}
                  </span>
                )}
                {fill.map((word, at) => {
                  const start = line.from + lengthOf(fill.slice(0, at));
                  const end = start + lengthOf([word]);
                  const isOff = fits.slice(start - line.from, end - line.from).some((fit) => fit < 1);
                  return (
                    <button
                      key={word.text}
                      type="button"
                      data-off={isOff || undefined}
                      onClick={() => remove(word)}
                    >
                      {cell(start, end)}
                      {word.text}
                      {isOff && <span className="unseen">, {say(TEXTS.offBeat)}</span>}
                    </button>
                  );
                })}
                {open.length > 0 && (
                  <button
                    type="button"
                    className="gap"
                    ref={index === active ? keepInView : undefined}
                    aria-pressed={index === active}
                    aria-label={say(TEXTS.fill, { beats: nameBeats(open, say) })}
                    onClick={() => choose(index)}
                  >
                    {cell(next, line.to)}&nbsp;
                  </button>
                )}
                {line.after && (
                  <span data-joined={!line.after.startsWith(" ") || undefined}>
                    {cell(line.to, line.pattern.length)}
                    {line.after}
                  </span>
                )}
              </p>
            </div>
          );
        })}
      </div>
      <WordBank words={bank} used={fills.flat()} feel={feel} onPress={press} detailOf={marksOf} />
    </div>
  );
}
