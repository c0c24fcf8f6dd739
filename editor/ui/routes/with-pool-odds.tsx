import { Suspense, lazy, type ReactNode } from "react";
import { poolOfTable } from "#compiler";
import { useSnapshot } from "../state/index.ts";
import styles from "./pool-chart.module.css";

const PoolChart = lazy(async () => ({ default: (await import("./pool-chart.tsx")).PoolChart }));

/** Puts a chart under a sheet, if the sheet's file holds a pool's weights. */
export function WithPoolOdds({ file, children }: { file: string; children: ReactNode }): ReactNode {
  const pool = poolOfTable(file);
  const isPool = useSnapshot(
    ({ nodes }) => pool !== undefined && [...nodes.values()].some(({ pools }) => pools.includes(pool)),
  );
  return (
    <div className={styles.withOdds}>
      {children}
      <Suspense>{isPool && <PoolChart pool={pool!} />}</Suspense>
    </div>
  );
}
