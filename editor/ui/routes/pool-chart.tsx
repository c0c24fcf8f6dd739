import { useMemo, type ReactNode } from "react";
import { poolOdds } from "#analysis";
import type { Pool, Program } from "#schemas";
import { Chart, formatShare, messageOf } from "../kit/index.ts";
import { useSnapshot } from "../state/index.ts";
import styles from "./pool-chart.module.css";
import { seriesByPerson } from "./simulation/arrivals.tsx";

const MOST_CASES = 24;

/** "phase == morning" reads well enough as "morning". */
function labelOf(holds: readonly string[]): string {
  return holds.map((test) => test.replace(/^\S+ == "?(\p{L}[^"\s]*)"?$/u, "$1")).join(", ") || "Otherwise";
}

function oddsChart(program: Program, pool: Pool): ReactNode {
  const cases = poolOdds(program, pool);
  if (!cases || cases.length > MOST_CASES)
    return <p>This table has too many cases to chart. The simulation in Routes shows who arrives when.</p>;
  const draws = pool.members.map(({ node }, index) => ({
    node,
    values: cases.map(({ shares }) => shares[index]!),
  }));
  return (
    <Chart
      kind="bars"
      stacked
      label={`The odds of a draw from ${pool.id}`}
      pointsTitle="When"
      points={cases.map(({ holds }) => labelOf(holds))}
      series={seriesByPerson(draws)}
      range={[0, 1]}
      format={formatShare}
    />
  );
}

/** Who comes when, by a pool's weights as they stand. */
export function PoolChart({ pool: id }: { pool: string }): ReactNode {
  const program = useSnapshot((snapshot) => snapshot.program);
  const chart = useMemo(() => {
    const pool = program.pools.find((each) => each.id === id);
    try {
      return pool && oddsChart(program, pool);
    } catch (error) {
      return <p>The odds cannot be worked out. {messageOf(error)}</p>;
    }
  }, [program, id]);
  return (
    <section className={styles.odds} aria-label="Who comes when" tabIndex={0}>
      <h2>Who comes when</h2>
      <p>The odds of one draw, if nobody is kept out by a requirement.</p>
      {chart}
    </section>
  );
}
