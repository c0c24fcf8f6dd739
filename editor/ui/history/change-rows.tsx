import { diffWords } from "diff";
import { useState, type ReactNode } from "react";
import { Button, formatNumber } from "../kit/index.ts";
import styles from "./review.module.css";

const PAGE = 40;
const MOST_WORD_EDITS = 200;

export interface ChangeRow {
  label: string;
  before?: string;
  after?: string;
  isMoved?: boolean;
}

function Wording({ before, after, isMoved }: ChangeRow): ReactNode {
  if (isMoved) return after;
  if (before === undefined) return <ins>{after}</ins>;
  if (after === undefined) return <del>{before}</del>;
  const parts = diffWords(before, after, { maxEditLength: MOST_WORD_EDITS });
  if (!parts)
    return (
      <>
        <del>{before}</del> <ins>{after}</ins>
      </>
    );
  return parts.map(({ added, removed, value }, index) => {
    if (added) return <ins key={index}>{value}</ins>;
    return removed ? <del key={index}>{value}</del> : value;
  });
}

/** A long list, a page at a time. */
export function Paged<Item>({
  items,
  show,
}: {
  items: readonly Item[];
  show: (item: Item, index: number) => ReactNode;
}): ReactNode {
  const [most, setMost] = useState(PAGE);
  return (
    <>
      {items.slice(0, most).map(show)}
      {items.length > most && (
        <Button size="small" variant="quiet" onClick={() => setMost(most * 2)}>
          Show more of {formatNumber(items.length)}
        </Button>
      )}
    </>
  );
}

export function ChangeRows({ rows }: { rows: ChangeRow[] }): ReactNode {
  const show = (row: ChangeRow, index: number): ReactNode => (
    <div key={index} className={styles.row}>
      <small>{row.label}</small>
      <p>
        <Wording {...row} />
      </p>
    </div>
  );
  return <Paged items={rows} show={show} />;
}
