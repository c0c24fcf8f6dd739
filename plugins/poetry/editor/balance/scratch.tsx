import type { ReactNode } from "react";
import { Field, TextArea } from "#ui";
import { partLabel } from "../../balance/part-label.ts";
import type { ScratchReport } from "../../balance/reports.ts";
import { LONGEST_SCRATCH } from "../../balance/scratch.ts";
import type { ScratchScore } from "../../balance/scratch.ts";
import { wordKey } from "../../lexicon/words.ts";
import { rankBy } from "../../puzzles/index.ts";
import { sumPoints } from "../../scoring/index.ts";
import { getLexicon } from "../use-lexicon.ts";
import styles from "./balance.module.css";
import { GradeMark, Page, WordLinks, capitalise } from "./pieces.tsx";
import { useBalance } from "./store.ts";
import { useReport } from "./use-report.ts";

const SCALES: Record<ScratchScore["scale"], string> = {
  game: "This is the grade that the puzzle gives.",
  pool: "The puzzle would not take this as it is. It is scored by its words, on the scale of that puzzle's pool.",
  "all words":
    "It is scored by its words: 0 for the project's worst poem of this length, and 100 for its best.",
};
const POINTS = new Intl.NumberFormat("en", {
  signDisplay: "exceptZero",
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

function noteOn({ unknown, isCut }: ScratchReport): string | undefined {
  if (isCut) return `Only the first ${LONGEST_SCRATCH} words count.`;
  if (unknown.length === 0) return undefined;
  const meant = unknown.at(-1)!.meant;
  const slips = unknown.map(({ text }) => text).join(", ");
  return `In no word sheet: ${slips}.${meant ? ` Did you mean "${meant}"?` : ""}`;
}

/** Nearly every word has a little of each tag, so a tag lists only those that have the most. */
function wordsBehind({ source, name, words }: ScratchScore["parts"][number], poem: string[]): string[] {
  const texts = [...new Set(words.map((at) => poem[at]!))];
  if (source !== "tag") return texts;
  const known = getLexicon().words;
  return rankBy(texts, (text) => known.get(wordKey(text))?.tags[name] ?? 0).slice(0, 2);
}

function Parts({
  score: { name, parts, words, score },
}: {
  score: ScratchReport["scores"][number];
}): ReactNode {
  return (
    <table className={styles.parts} aria-label={`Points from ${name}`}>
      <tbody>
        {rankBy(parts, ({ points }) => points).map((part, index) => (
          <tr key={index}>
            <th scope="row">{partLabel(part)}</th>
            <td>
              <WordLinks words={wordsBehind(part, words)} />
            </td>
            <td data-negative={part.points < 0 || undefined}>{POINTS.format(part.points)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Score</th>
          <td className={styles.note}>
            {Math.abs(sumPoints(parts) - score) > 1 && "Held between 0 and 100"}
          </td>
          <td>{score}</td>
        </tr>
      </tfoot>
    </table>
  );
}

export function Scratch({ puzzle }: { puzzle?: string }): ReactNode {
  const { poem, listener } = useBalance();
  const report = useReport("balanceScratch", { puzzle, poem });
  const scores = report?.scores ?? [];
  const chosen = scores.find(({ id }) => id === listener) ?? scores[0];
  return (
    <Page report={report}>
      <Field label="Scratch poem" hint={report && noteOn(report)}>
        <TextArea
          rows={2}
          placeholder="Type some of your words, to see where each point comes from"
          value={poem}
          onChange={(text) => useBalance.setState({ poem: text })}
        />
      </Field>
      {chosen && (
        <>
          <div className={styles.listeners} role="group" aria-label="Grades of the scratch poem">
            {scores.map(({ id, name, grade, score }) => (
              <button
                key={id}
                type="button"
                aria-pressed={id === chosen.id}
                onClick={() => useBalance.setState({ listener: id })}
              >
                <span>{capitalise(name)}</span>{" "}
                <span>
                  <GradeMark grade={grade} /> {score}
                </span>
              </button>
            ))}
          </div>
          <Parts score={chosen} />
          <p className={styles.note}>{SCALES[chosen.scale]}</p>
        </>
      )}
    </Page>
  );
}
