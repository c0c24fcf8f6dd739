import { Bookmark, BookmarkPlus, Clock, History, RotateCcw, Trash2 } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import {
  Button,
  EmptyState,
  IconButton,
  Select,
  Spacer,
  Toolbar,
  attempt,
  formatTime,
} from "../kit/index.ts";
import { canEdit } from "../state/index.ts";
import { deleteSnapshot, restoreEverything } from "./actions.ts";
import styles from "./history.module.css";
import type { StartReview } from "./review-job.ts";
import { ReviewPage } from "./review-page.tsx";
import { labelOf, nameSnapshot, refreshSnapshots, useSnapshots } from "./snapshots.ts";
import { NOW } from "./use-review.ts";

function Snapshots({ startReview }: { startReview: StartReview }): ReactNode {
  const { list, failure } = useSnapshots();
  const [fromId, setFromId] = useState<string>();
  const [toId, setToId] = useState(NOW);
  useEffect(() => void refreshSnapshots(), []);

  const take = (
    <Button size="small" icon={BookmarkPlus} onClick={() => attempt(nameSnapshot)}>
      Take a snapshot…
    </Button>
  );
  if (failure) {
    const retry = <Button onClick={() => void refreshSnapshots()}>Try again</Button>;
    return (
      <EmptyState icon={History} title="The history cannot be shown" action={retry}>
        {failure}
      </EmptyState>
    );
  }
  if (!list) return null;
  const from = list.find(({ id }) => id === fromId) ?? list[0];
  if (!from) return <EmptyState icon={History} title="No snapshots yet" action={take} />;
  // A new snapshot must not replace the one that is being read.
  if (from.id !== fromId) setFromId(from.id);
  const later = list.slice(0, list.indexOf(from));
  const to = later.find(({ id }) => id === toId)?.id ?? NOW;
  const choices = [
    { value: NOW, label: "Now" },
    ...later.map((one) => ({ value: one.id, label: labelOf(one) })),
  ];

  return (
    <div className={styles.view}>
      <nav aria-label="Snapshots">
        <Toolbar label="Snapshot tools">{take}</Toolbar>
        <div className={styles.snapshots}>
          {list.map(({ id, kind, name, time }) => (
            <button key={id} type="button" aria-current={id === from.id} onClick={() => setFromId(id)}>
              {kind === "named" ? <Bookmark size={14} aria-hidden /> : <Clock size={14} aria-hidden />}
              <strong>{name ?? "Automatic"}</strong>
              <time>{formatTime(time)}</time>
            </button>
          ))}
        </div>
      </nav>
      <section aria-label="Changes">
        <Toolbar label="Review tools">
          <label className={styles.compare}>
            Compare with <Select value={to} options={choices} onChange={setToId} />
          </label>
          <Spacer />
          {from.kind === "named" && (
            <IconButton
              size="small"
              icon={Trash2}
              label="Delete this snapshot"
              onClick={() => attempt(() => deleteSnapshot(from))}
            />
          )}
          <Button size="small" icon={RotateCcw} onClick={() => attempt(() => restoreEverything(from))}>
            Restore everything…
          </Button>
        </Toolbar>
        <ReviewPage key={`${from.id} ${to}`} startReview={startReview} from={from} to={to} />
      </section>
    </div>
  );
}

export function HistoryView({ startReview }: { startReview: StartReview }): ReactNode {
  if (canEdit()) return <Snapshots startReview={startReview} />;
  return (
    <EmptyState icon={History} title="History is for those who can edit">
      Snapshots hold earlier drafts, so your link does not show them.
    </EmptyState>
  );
}
