import type { CSSProperties, ReactNode } from "react";
import { knownWords, sense } from "#poetry/prose";
import { judgePoem, listenersOf, mean } from "#poetry/puzzles";
import { Portrait } from "#poetry/view";
import type { BoardProps, Say } from "#poetry/view";
import { qualities } from "./analysis.ts";
import { freeformRules, uses, versesOf } from "./rules.ts";
import type { FreeformConfig } from "./rules.ts";
import { TEXTS } from "./texts.ts";

/** No face is made over a poem's first few words. */
const FEWEST_WORDS = 4;
const MOODS = { S: "delighted", A: "pleased", B: "pleased", C: "calm", D: "pained", F: "pained" } as const;

function Gauge({ name, share }: { name: string; share: number }): ReactNode {
  return (
    <li>
      {name}
      <i
        role="meter"
        aria-label={name}
        aria-valuenow={Math.round(share * 100)}
        style={{ "--share": `${share * 100}%` } as CSSProperties}
      />
    </li>
  );
}

function describeShape({ form, lines: [fewest, most], mustRhyme }: FreeformConfig, say: Say): string {
  const lines = fewest === most ? say(TEXTS.lines, { count: most }) : say(TEXTS.lineSpan, { fewest, most });
  const syllables = form.syllables && form.syllables.length < 6 && form.syllables.join(", ");
  const length = syllables ? say(TEXTS.ofSyllables, { lines, syllables }) : lines;
  return form.scheme || mustRhyme ? `${length}, ${say(TEXTS.rhymed)} ${form.scheme ?? ""}`.trim() : length;
}

/** What the analysis makes of the poem as it stands. */
export function Readings({ config, answer, reader, say }: BoardProps<FreeformConfig>): ReactNode {
  const { show, form, include } = config;
  const verses = versesOf(config, answer);
  const tokens = verses.flat();
  const words = knownWords(tokens);
  const strength = (tag: string): number => mean(words.map(({ tags }) => tags[tag]!));
  const tags = Object.keys(words[0]?.tags ?? {}).sort((a, b) => strength(b) - strength(a));
  const moods = tags.slice(0, 3).map((tag) => tag.replaceAll(/([a-z])(?=[A-Z])|_/g, "$1 ").toLowerCase());
  return (
    <div className="poem-tray readings" tabIndex={0} role="group" aria-label={say(TEXTS.analysis)}>
      <p>
        <b>{say(form.label)}</b>, {describeShape(config, say)}
        {include.map((word) => (
          <span key={word} className="wanted" data-used={uses(tokens, word) || undefined}>
            {uses(tokens, word) ? `✓ ${word}` : say(TEXTS.wanted, { word })}
          </span>
        ))}
      </p>
      <ul className="gauges">
        {qualities(verses).map(([name, , share]) => (
          <Gauge key={name} name={say(name)} share={share * sense(tokens)} />
        ))}
      </ul>
      {show.includes("mood") && moods.length > 0 && (
        <p>
          {say(TEXTS.mood)} <em>{moods.join(", ")}</em>
        </p>
      )}
      {show.includes("reactions") && tokens.length >= FEWEST_WORDS && (
        <ul className="faces" aria-label={say(TEXTS.soFar)}>
          {listenersOf(config, reader).map((judge) => {
            const { grade } = judgePoem(freeformRules, config, answer, judge);
            return (
              <li key={judge.character}>
                <Portrait id={judge.character} mood={MOODS[grade]} />
                {grade}
              </li>
            );
          })}
        </ul>
      )}
    </div>
  );
}
