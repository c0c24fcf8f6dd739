import type { CSSProperties, ReactNode } from "react";
import { knownWords, sense } from "#poetry/prose";
import { judgePoem, listenersOf, mean } from "#poetry/puzzles";
import { Portrait } from "#poetry/view";
import type { BoardProps } from "#poetry/view";
import { qualities } from "./analysis.ts";
import { freeformRules, uses, versesOf } from "./rules.ts";
import type { FreeformConfig } from "./rules.ts";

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

/** What the analysis makes of the poem as it stands. */
export function Readings({ config, answer, reader }: BoardProps<FreeformConfig>): ReactNode {
  const { show, form, lines, include } = config;
  const verses = versesOf(config, answer);
  const tokens = verses.flat();
  const words = knownWords(tokens);
  const strength = (tag: string): number => mean(words.map(({ tags }) => tags[tag]!));
  const tags = Object.keys(words[0]?.tags ?? {}).sort((a, b) => strength(b) - strength(a));
  const moods = tags.slice(0, 3).map((tag) => tag.replaceAll(/([a-z])(?=[A-Z])|_/g, "$1 ").toLowerCase());
  return (
    <div className="readings" tabIndex={0} role="group" aria-label="Analysis">
      <p>
        <b>{form.label}</b>, {lines[0] === lines[1] ? lines[0] : `${lines[0]} to ${lines[1]}`} lines
        {form.syllables && form.syllables.length < 6 && ` of ${form.syllables.join(", ")} syllables`}
        {form.scheme ? `, rhymed ${form.scheme}` : config.mustRhyme && ", rhymed"}
        {include.map((word) => (
          <span key={word} className="wanted" data-used={uses(tokens, word) || undefined}>
            {uses(tokens, word) ? "✓" : "use"} {word}
          </span>
        ))}
      </p>
      <ul className="gauges">
        {qualities(verses).map(([name, , share]) => (
          <Gauge key={name} name={name} share={share * sense(tokens)} />
        ))}
      </ul>
      {show.includes("mood") && moods.length > 0 && (
        <p>
          Mood: <em>{moods.join(", ")}</em>
        </p>
      )}
      {show.includes("reactions") && tokens.length >= FEWEST_WORDS && (
        <ul className="faces" aria-label="So far">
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
