import type { ReactNode } from "react";
import { colorOf } from "./people.ts";
import styles from "./team.module.css";

const LETTERS = new Intl.Segmenter();

/** Decoration only: the name must be beside it, or in its button's label. */
export function Avatar({ name }: { name: string }): ReactNode {
  const [initial] = LETTERS.segment(name);
  return (
    <span className={styles.avatar} style={{ background: colorOf(name) }} aria-hidden>
      {initial?.segment.toUpperCase()}
    </span>
  );
}
