import type { ReactNode } from "react";
import { Button, Chart, countOf, formatNumber } from "#ui";
import type { Gap } from "../../balance/gaps.ts";
import { MIX_KINDS, MIX_TARGET } from "../../balance/mix.ts";
import type { MixKind } from "../../balance/mix.ts";
import type { PoolReport } from "../../balance/reports.ts";
import styles from "./balance.module.css";
import { goToCell } from "./go-to.ts";
import { Page, WordLinks } from "./pieces.tsx";
import { useReport } from "./use-report.ts";

const KINDS: Record<MixKind, { name: string; meaning: string }> = {
  easy: { name: "Easy picks", meaning: "One character likes it, and nobody minds." },
  mixed: { name: "Mixed signals", meaning: "Several like it, or one likes it and another does not." },
  neutral: { name: "Neutral", meaning: "Nobody feels strongly." },
  trap: { name: "Traps", meaning: "It looks right for someone who hates it, or it only does harm." },
};

function Mix({ report: { mix, isPuzzles } }: { report: PoolReport }): ReactNode {
  const total = MIX_KINDS.reduce((sum, kind) => sum + mix[kind].count, 0);
  const shares = MIX_KINDS.map((kind) => Math.round((100 * mix[kind].count) / (total || 1)));
  return (
    <>
      <h2>
        The mix of {isPuzzles ? "this puzzle's" : "the project's"} {countOf(total, "word")}
      </h2>
      <Chart
        kind="bars"
        label="The mix against its target"
        points={MIX_KINDS.map((kind) => KINDS[kind].name)}
        series={[
          { name: "Now", values: shares },
          {
            name: "Target",
            color: "var(--border-strong)",
            values: MIX_KINDS.map((kind) => MIX_TARGET[kind]),
          },
        ]}
        format={(value) => `${value}%`}
      />
      <div>
        {MIX_KINDS.map((kind) => {
          const { count, words } = mix[kind];
          const excess = count - Math.round((total * MIX_TARGET[kind]) / 100);
          return (
            <details key={kind} className={styles.details}>
              <summary>
                {KINDS[kind].name}: {countOf(count, "word")}{" "}
                <span className={styles.note}>
                  {excess === 0
                    ? "(on target)"
                    : `(${formatNumber(Math.abs(excess))} too ${excess > 0 ? "many" : "few"})`}
                </span>
              </summary>
              <p className={styles.note}>{KINDS[kind].meaning}</p>
              <WordLinks words={words} />
              {count > words.length && (
                <p className={styles.note}>And {formatNumber(count - words.length)} more.</p>
              )}
            </details>
          );
        })}
      </div>
    </>
  );
}

function Gaps({ gaps }: { gaps: readonly Gap[] }): ReactNode {
  if (gaps.length === 0)
    return <p className={styles.note}>None. Each one that a taste or a combo names has a word.</p>;
  return (
    <ul className={styles.cards} aria-label="Categories that no word has">
      {gaps.map(({ category, cell, meant }, index) => (
        <li key={index} className={styles.heading}>
          <span>
            <strong>{category}</strong>
            {meant && ` (did you mean "${meant}"?)`}
          </span>
          <Button size="small" onClick={() => goToCell(cell)}>
            {cell.column === "of" ? `Combo: ${cell.row}` : `${cell.row} ${cell.column}`}
          </Button>
        </li>
      ))}
    </ul>
  );
}

export function Pool({ puzzle }: { puzzle?: string }): ReactNode {
  const report = useReport("balancePool", { puzzle });
  if (!report) return <Page report={report} />;
  return (
    <Page report={report}>
      <Mix report={report} />
      <h2>Categories that no word has</h2>
      <Gaps gaps={report.gaps} />
    </Page>
  );
}
