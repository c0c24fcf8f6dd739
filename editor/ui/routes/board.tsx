import { TriangleAlert, type LucideIcon } from "lucide-react";
import { useId, useState, type ReactNode } from "react";
import type { Tasks } from "#analysis";
import { Button, Progress, Spacer, countOf, formatNumber } from "../kit/index.ts";
import { tallyOf } from "../problems/tally.ts";
import { reveal, useSnapshot, type Destination } from "../state/index.ts";
import styles from "./board.module.css";
import type { Live } from "./live.ts";
import { ORIGIN } from "./state.ts";

const ROWS_AT_A_TIME = 50;

export function Notice({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className={styles.notice}>
      <TriangleAlert size={14} aria-hidden />
      {children}
    </p>
  );
}

interface LiveBoardProps<Name extends keyof Tasks> {
  live: Live<Name>;
  /** Such as "Searching". */
  doing: string;
  progress?: number;
  headline: ReactNode;
  tools?: ReactNode;
  children: ReactNode;
}

/** A page of results. Those of an earlier version of the story are greyed, and cannot be used. */
export function LiveBoard<Name extends keyof Tasks>({
  live,
  doing,
  progress,
  headline,
  tools,
  children,
}: LiveBoardProps<Name>): ReactNode {
  const { isStale, isWorking, error } = live.use();
  const waiting = isWorking ? `${doing}…` : "Not up to date";
  const errors = useSnapshot(({ diagnostics }) => tallyOf(diagnostics).counts.error);
  return (
    <div className={styles.board}>
      <div className={styles.head}>
        <h2>{isStale ? waiting : headline}</h2>
        <Spacer />
        {isWorking && (
          <div className={styles.working}>
            <Progress label={doing} value={isStale ? undefined : progress} onCancel={() => live.cancel()} />
          </div>
        )}
        {!isWorking && (isStale || (progress ?? 1) < 1) && (
          <Button onClick={() => live.restart()}>Start again</Button>
        )}
      </div>
      {tools && <div className={styles.tools}>{tools}</div>}
      {error && <Notice>{error}</Notice>}
      {errors > 0 && (
        <Notice>
          The project has {countOf(errors, "error")}, so this holds only for the parts that work.
        </Notice>
      )}
      <div className={styles.results} inert={isStale}>
        {children}
      </div>
    </div>
  );
}

interface SectionProps {
  title: string;
  about?: ReactNode;
  tools?: ReactNode;
  children: ReactNode;
}

export function Section({ title, about, tools, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className={styles.section}>
      <div className={styles.heading}>
        <h3 id={id}>{title}</h3>
        {tools}
      </div>
      {about && <p className={styles.about}>{about}</p>}
      {children}
    </section>
  );
}

export function Rows<Item>({
  items,
  row,
}: {
  items: readonly Item[];
  row: (item: Item) => ReactNode;
}): ReactNode {
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  if (items.length === 0) return null;
  return (
    <ul className={styles.rows}>
      {items.slice(0, shown).map((item, index) => (
        <li key={index}>{row(item)}</li>
      ))}
      {items.length > shown && (
        <li>
          <Button variant="quiet" size="small" onClick={() => setShown(shown * 3)}>
            Show more of the other {formatNumber(items.length - shown)}
          </Button>
        </li>
      )}
    </ul>
  );
}

interface RowProps {
  icon: LucideIcon;
  /** The token of the icon's colour. */
  tone?: "success" | "error" | "warning" | "text-muted";
  title: string;
  detail?: ReactNode;
  /** Where a click on the title leads. */
  to?: Destination;
  children?: ReactNode;
}

export function Row({ icon: Icon, tone = "text-muted", title, detail, to, children }: RowProps): ReactNode {
  return (
    <>
      <Icon size={16} style={{ color: `var(--${tone})` }} aria-hidden />
      <div className={styles.text}>
        {to ? (
          <button type="button" className={styles.link} onClick={() => reveal(to, ORIGIN)}>
            {title}
          </button>
        ) : (
          <span>{title}</span>
        )}
        {detail && <small>{detail}</small>}
      </div>
      {children}
    </>
  );
}
