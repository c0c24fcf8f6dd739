import { Download } from "lucide-react";
import { memo, useEffect, useState, type ReactNode } from "react";
import { ROLE_LIMITS, type SaveStatus } from "#workspace";
import { downloadProject } from "../export/project-zip.ts";
import { Button, Popover, attempt } from "../kit/index.ts";
import { StorageNote } from "../library/storage-note.tsx";
import { getProject, useSaveStatus } from "../state/index.ts";
import styles from "./notices.module.css";

/** Long enough that the label does not flicker between two keys. */
const CALM_MS = 350;

/** "Saved" comes late and goes at once, so it is never shown over an edit that is not durable. */
function useCalmState(status: SaveStatus): SaveStatus["state"] {
  const [shown, setShown] = useState(status.state);
  if (status.state !== "saved" && shown !== status.state) setShown(status.state);
  useEffect(() => {
    if (status.state !== "saved") return undefined;
    const timer = setTimeout(() => setShown("saved"), CALM_MS);
    return () => clearTimeout(timer);
  }, [status]);
  return shown;
}

function Whereabouts(): ReactNode {
  const status = useSaveStatus();
  if (status.state === "failed") return <p>{status.cause}</p>;
  const { home, role, canEdit } = getProject().workspace;
  if (home.kind === "browser") return <StorageNote />;
  if (!canEdit) return <p>{ROLE_LIMITS[role]}</p>;
  if (home.kind === "team") return <p>Each change is stored on the team's server as you type.</p>;
  return (
    <p>
      Each change is written to the project's folder as you type.{" "}
      {status.state === "saved" && <code>{status.where}</code>}
    </p>
  );
}

const Indicator = memo(function Indicator({ state }: { state: SaveStatus["state"] }): ReactNode {
  const { home, canEdit } = getProject().workspace;
  const saved = home.kind === "browser" ? "Saved in this browser" : "Saved";
  const trigger = (
    <Button variant="quiet" size="small" className={styles.saveStatus} data-save-state={state}>
      {canEdit ? { saved, saving: "Saving…", failed: "Not saved" }[state] : "Read only"}
    </Button>
  );
  return (
    <Popover label="Where your work is" trigger={trigger}>
      <div className={styles.whereabouts}>
        <Whereabouts />
        <Button icon={Download} onClick={() => attempt(downloadProject)}>
          Download a copy
        </Button>
      </div>
    </Popover>
  );
});

export function SaveIndicator(): ReactNode {
  return <Indicator state={useCalmState(useSaveStatus())} />;
}
