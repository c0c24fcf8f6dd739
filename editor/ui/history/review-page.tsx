import { Check, CircleAlert, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { describeDeclaration, describeLine, describeReach, describeScene, hasChanges } from "#analysis";
import type { ReachChanges, SceneChange, StoryChanges } from "#analysis";
import type { SnapshotInfo } from "#workspace";
import { Badge, Button, EmptyState, KindIcon, Spacer, attempt } from "../kit/index.ts";
import { reveal } from "../state/index.ts";
import { restoreOneScene } from "./actions.ts";
import { ChangeRows, Paged } from "./change-rows.tsx";
import styles from "./review.module.css";
import type { StartReview } from "./review-job.ts";
import { NOW, useReview } from "./use-review.ts";

function Routes({ reach }: { reach?: ReachChanges }): ReactNode {
  if (!reach) return <p role="status">Comparing routes…</p>;
  if (reach.changes.length === 0)
    return (
      <p role="status">{reach.skipped ?? "No change was found in which endings and dates can be reached."}</p>
    );
  return reach.changes.map((change) => (
    <p key={change.id} className={styles.reach} data-verdict={change.after}>
      {describeReach(change)}
    </p>
  ));
}

function SceneCard({
  scene,
  from,
  isNow,
}: {
  scene: SceneChange;
  from: SnapshotInfo;
  isNow: boolean;
}): ReactNode {
  const { id, name, kind } = (scene.after ?? scene.before)!;
  const rows = scene.lines.map((line) => ({
    ...line,
    label: describeLine(line),
    isMoved: line.change === "moved",
  }));
  return (
    <article className={styles.card} aria-label={name}>
      <header>
        <KindIcon kind={kind} />
        <button
          type="button"
          disabled={!isNow || !scene.after}
          onClick={() => reveal({ node: id }, "history")}
        >
          {name}
        </button>
        {describeScene(scene).map((words) => (
          <Badge key={words}>{words}</Badge>
        ))}
        <Spacer />
        {isNow && scene.before && scene.lines.length > 0 && (
          <Button
            size="small"
            variant="quiet"
            icon={RotateCcw}
            onClick={() => attempt(() => restoreOneScene(from, scene))}
          >
            Restore this scene
          </Button>
        )}
      </header>
      <ChangeRows rows={rows} />
    </article>
  );
}

function fileCard({ file, change, removed, added }: StoryChanges["files"][number]): ReactNode {
  const rows = [
    ...removed.map((before) => ({ label: "removed", before })),
    ...added.map((after) => ({ label: "added", after })),
  ];
  return (
    <article key={file} className={styles.card} aria-label={file}>
      <header>
        <strong>{file}</strong> <Badge>{change}</Badge>
      </header>
      <ChangeRows rows={rows} />
    </article>
  );
}

interface ReviewPageProps {
  startReview: StartReview;
  from: SnapshotInfo;
  to: string;
}

export function ReviewPage({ startReview, from, to }: ReviewPageProps): ReactNode {
  const { changes, reach, failure } = useReview(startReview, from.id, to);
  if (failure)
    return (
      <EmptyState icon={CircleAlert} title="These cannot be compared">
        {failure}
      </EmptyState>
    );
  if (!changes) return <EmptyState title="Comparing…" />;
  if (!hasChanges(changes))
    return (
      <EmptyState icon={Check} title="No changes">
        The story is the same in both.
      </EmptyState>
    );
  const declarations = changes.declarations.map((change) => ({
    ...change,
    label: describeDeclaration(change),
  }));
  return (
    <div className={styles.review} tabIndex={0}>
      <Routes reach={reach} />
      {declarations.length > 0 && (
        <article className={styles.card} aria-label="Declarations">
          <header>
            <strong>Variables, cast and settings</strong>
          </header>
          <ChangeRows rows={declarations} />
        </article>
      )}
      <Paged
        items={changes.scenes}
        show={(scene) => (
          <SceneCard key={(scene.after ?? scene.before)!.id} scene={scene} from={from} isNow={to === NOW} />
        )}
      />
      <Paged items={changes.files} show={fileCard} />
    </div>
  );
}
