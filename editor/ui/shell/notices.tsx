import { CircleAlert, Download, Eye, History } from "lucide-react";
import { useSyncExternalStore, type ReactNode } from "react";
import { ROLE_LIMITS } from "#workspace";
import { downloadProject } from "../export/project-zip.ts";
import { Button, attempt } from "../kit/index.ts";
import { getProject } from "../state/index.ts";
import styles from "./notices.module.css";

const onStatus = (listener: () => void): (() => void) => getProject().workspace.onStatus(listener);

function failureCause(): string | undefined {
  const status = getProject().workspace.status();
  return status.state === "failed" ? status.cause : undefined;
}

/** Bars under the top bar, for what the writer must not miss. */
export function Notices(): ReactNode {
  const cause = useSyncExternalStore(onStatus, failureCause);
  const [copy] = useSyncExternalStore(onStatus, () => getProject().workspace.recoveredCopies());
  const { role, canEdit } = getProject().workspace;
  return (
    <>
      {!canEdit && cause === undefined && (
        <div role="status" className={styles.notice} data-tone="info">
          <Eye size={16} aria-hidden />
          <p>{ROLE_LIMITS[role]}</p>
        </div>
      )}
      {cause !== undefined && (
        <div role="alert" className={styles.notice} data-tone="error">
          <CircleAlert size={16} aria-hidden />
          <p>
            <strong>{canEdit ? "Your latest changes are not saved." : "You are not connected."}</strong>{" "}
            {cause}
          </p>
          <Button size="small" icon={Download} onClick={() => attempt(downloadProject)}>
            Download a copy
          </Button>
        </div>
      )}
      {copy && (
        <div role="alert" className={styles.notice}>
          <History size={16} aria-hidden />
          <p>
            <strong>Unsaved text was recovered.</strong> {copy.cause}
          </p>
          <Button
            size="small"
            onClick={() => attempt(async () => (await import("./recovered-copy.tsx")).reviewCopy(copy))}
          >
            Review
          </Button>
        </div>
      )}
    </>
  );
}
