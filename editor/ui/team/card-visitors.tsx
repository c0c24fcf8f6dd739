import { MessageSquare } from "lucide-react";
import type { ReactNode } from "react";
import { useShallow } from "zustand/shallow";
import { useThreads } from "../comments/threads.ts";
import { countOf } from "../kit/index.ts";
import { colorOf, useOthers } from "./people.ts";
import styles from "./team.module.css";

const MOST_SHOWN = 3;

/** Tabs on top of a card: who else has it selected, and how many open comments it has. */
export function CardVisitors({ id }: { id: string }): ReactNode {
  const names = useOthers(
    useShallow((others) => others.filter(({ nodes }) => nodes.includes(id)).map(({ name }) => name)),
  );
  const comments = useThreads(({ openByNode }) => openByNode.get(id) ?? 0);
  if (names.length + comments === 0) return null;
  return (
    <div className={styles.tabs}>
      {comments > 0 && (
        <span className={styles.comments} title={countOf(comments, "open comment")}>
          <MessageSquare size={10} aria-hidden />
          {comments}
        </span>
      )}
      {names.slice(0, MOST_SHOWN).map((name, index) => (
        <span key={index} data-visitor={name} style={{ background: colorOf(name) }}>
          {name}
        </span>
      ))}
    </div>
  );
}
