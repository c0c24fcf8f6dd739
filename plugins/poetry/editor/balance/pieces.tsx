import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import { GRADES } from "#schemas";
import type { Grade } from "#schemas";
import { Progress } from "#ui";
import type { Gradual } from "../../balance/reports.ts";
import { POEMS } from "../../balance/trial.ts";
import type { Player, Tally } from "../../balance/trial.ts";
import styles from "./balance.module.css";
import { goToWord } from "./go-to.ts";

export const PLAYER_NAMES: Record<Player, string> = { random: "Random", casual: "Casual", expert: "Expert" };

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function GradeMark({ grade }: { grade: Grade }): ReactNode {
  return (
    <b className={styles.grade} data-grade={grade}>
      {grade}
    </b>
  );
}

/** The average of one kind of player, what the last edit did to it, and the share of each grade. */
export function TallyBar({ tally: { counts, score, grade, change } }: { tally: Tally }): ReactNode {
  if (!grade) return <span className={styles.note}>None</span>;
  const shares = GRADES.flatMap((name, index) => (counts[index] ? `${counts[index]} ${name}` : []));
  const summary = `Of ${POEMS} poems: ${shares.join(", ")}`;
  const Arrow = change > 0 ? ArrowUp : ArrowDown;
  return (
    <div className={styles.tally} title={summary}>
      <span>
        <b>{grade}</b> {score}{" "}
        {change !== 0 && (
          <small>
            <Arrow size={10} role="img" aria-label={change > 0 ? "up" : "down"} />
            {Math.abs(change)}
          </small>
        )}
      </span>
      <div className={styles.shares} role="img" aria-label={summary}>
        {GRADES.map((name, index) => (
          <i key={name} data-grade={name} style={{ width: `${(100 * counts[index]!) / POEMS}%` }} />
        ))}
      </div>
    </div>
  );
}

/** Each word leads to its row in the sheet. */
export function WordLinks({ words }: { words: readonly string[] }): ReactNode {
  return (
    <span className={styles.words}>
      {words.map((text) => (
        <button key={text} type="button" onClick={() => goToWord(text)}>
          {text}
        </button>
      ))}
    </span>
  );
}

/** The scrolling body of a section. It is busy until the worker has finished its report. */
export function Page({ report, children }: { report: Gradual | undefined; children?: ReactNode }): ReactNode {
  const progress = report ? (report.progress ?? 1) : 0;
  return (
    <div className={styles.frame} aria-busy={progress < 1}>
      <div className={styles.page} role="group" aria-label="Findings" tabIndex={0}>
        {children}
      </div>
      {progress < 1 && (
        <div className={styles.progress}>
          <Progress label="Playing" value={progress} />
        </div>
      )}
    </div>
  );
}
