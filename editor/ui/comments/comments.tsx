import { MessageSquare, MessageSquarePlus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { COMMENTS_FILE } from "#schemas";
import type { CommentPlace } from "#schemas";
import { Button, Column, EmptyState, Segmented, Spacer, Toolbar, countOf } from "../kit/index.ts";
import { CommandButton } from "../shell/command-controls.tsx";
import { runCommand, useSelection, useSnapshot } from "../state/index.ts";
import { canComment, post, useNewComment } from "./actions.ts";
import styles from "./comments.module.css";
import { Composer } from "./composer.tsx";
import { ThreadCard } from "./thread.tsx";
import { useThreads } from "./threads.ts";

const FILTERS = [
  { value: "open", label: "Open" },
  { value: "here", label: "This scene" },
  { value: "resolved", label: "Resolved" },
] as const;
const PAGE = 50;

function NewComment({ place }: { place: CommentPlace }): ReactNode {
  const node = useSnapshot(({ nodes }) => nodes.get(place.node ?? "")?.name);
  const close = (): void => useNewComment.setState({ place: undefined });
  async function send(text: string): Promise<boolean> {
    const isSent = await post({ kind: "comment", place, text });
    if (isSent) close();
    return isSent;
  }
  return (
    <div className={styles.thread} data-selected>
      <header>
        <span>
          <strong>{node ?? place.file}</strong>
          {place.on === "line" && <q>{place.quote}</q>}
        </span>
      </header>
      <Composer draft="" action="Comment" send={send} onCancel={close} />
    </div>
  );
}

function NoComments({ filter }: { filter: string }): ReactNode {
  if (filter === "resolved") return <EmptyState icon={MessageSquare} title="No resolved comments" />;
  const action = canComment() && (
    <Button icon={MessageSquarePlus} onClick={() => runCommand("comments.line")}>
      Comment on this line
    </Button>
  );
  return (
    <EmptyState icon={MessageSquare} title="No open comments" action={action}>
      A comment stays with its line or scene, and is never part of the game.
    </EmptyState>
  );
}

export function Comments(): ReactNode {
  const { threads, unread } = useThreads();
  const { place } = useNewComment();
  const [filter, setFilter] = useState<(typeof FILTERS)[number]["value"]>("open");
  const [most, setMost] = useState(PAGE);
  const node = useSelection(({ nodes }) => (filter === "here" ? nodes[0] : undefined));
  const shown = threads.filter(({ at, resolvedBy }) => {
    if (filter === "resolved") return resolvedBy !== undefined;
    return resolvedBy === undefined && (filter === "open" || at?.node === node);
  });
  return (
    <Column>
      <Toolbar label="Comment tools">
        <Segmented label="Which comments" value={filter} options={FILTERS} onChange={setFilter} />
        <Spacer />
        {canComment() && <CommandButton id="comments.line" />}
      </Toolbar>
      <div className={styles.list}>
        {unread > 0 && (
          <p role="alert">
            {countOf(unread, "line")} of {COMMENTS_FILE} cannot be shown: damaged, or written by a newer
            Scenewright.
          </p>
        )}
        {place && <NewComment place={place} />}
        {shown.slice(0, most).map((thread) => (
          <ThreadCard key={thread.id} thread={thread} />
        ))}
        {shown.length > most && <Button onClick={() => setMost(most + PAGE)}>Show more</Button>}
        {shown.length === 0 && !place && <NoComments filter={filter} />}
      </div>
    </Column>
  );
}
