import { Check, RotateCcw } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { Badge, IconButton, attempt } from "../kit/index.ts";
import { reveal, useSelection, useSnapshot } from "../state/index.ts";
import { canComment, post } from "./actions.ts";
import styles from "./comments.module.css";
import { Composer } from "./composer.tsx";
import { Remark } from "./remark.tsx";
import type { PlacedThread } from "./threads.ts";

export function ThreadCard({ thread }: { thread: PlacedThread }): ReactNode {
  const { id, place, at, remarks, resolvedBy } = thread;
  const card = useRef<HTMLElement>(null);
  const node = useSnapshot(({ nodes }) => nodes.get(at?.node ?? "")?.name);
  const isSelected = useSelection(
    ({ file, line }) => at !== undefined && file === at.file && line === at.line,
  );
  useEffect(() => {
    if (isSelected) card.current?.scrollIntoView({ block: "nearest" });
  }, [isSelected]);

  const isLost = !at || at.isLost;
  const isOpen = resolvedBy === undefined;
  const where = node ?? at?.file ?? place.node ?? place.file;
  return (
    <article
      ref={card}
      className={styles.thread}
      data-selected={isSelected || undefined}
      aria-label={`Comments on ${where}`}
    >
      <header>
        <button
          type="button"
          disabled={!at}
          onClick={() => at && reveal({ file: at.file, line: at.line }, "comments")}
        >
          <strong>{where}</strong>
          {place.on === "line" && <q>{isLost ? place.quote : at.text}</q>}
        </button>
        {isLost && <Badge tone="warning">{place.on === "line" ? "Line gone" : "Scene gone"}</Badge>}
        {canComment() && (
          <IconButton
            icon={isOpen ? Check : RotateCcw}
            size="small"
            label={isOpen ? "Resolve" : "Reopen"}
            onClick={() => attempt(() => post({ kind: isOpen ? "resolve" : "reopen", thread: id }))}
          />
        )}
      </header>
      {remarks.map((remark) => (
        <Remark key={remark.id} thread={id} remark={remark} />
      ))}
      {!isOpen && <small>Resolved by {resolvedBy}</small>}
      {isOpen && canComment() && (
        <Composer draft={id} action="Reply" send={(text) => post({ kind: "reply", thread: id, text })} />
      )}
    </article>
  );
}
