import type { CSSProperties, ReactNode } from "react";
import { countOf, formatNumber } from "../kit/index.ts";
import styles from "./board.module.css";

/** "12 of 40 scenes", over a bar. With no total it is only the count. */
export function Meter({ count, total, noun }: { count: number; total?: number; noun: string }): ReactNode {
  if (total === undefined) return <span className={styles.meter}>{countOf(count, noun)}</span>;
  return (
    <span className={styles.meter}>
      {formatNumber(count)} of {countOf(total, noun)}
      <i style={{ "--filled": `${Math.min(1, count / (total || 1)) * 100}%` } as CSSProperties} />
    </span>
  );
}
