import type { ReactNode } from "react";
import { Button, Tooltip } from "../kit/index.ts";
import { runCommand, useActivePanel, useTarget } from "../state/index.ts";
import styles from "./export.module.css";
import { OtherExports } from "./other-exports.tsx";

export function ExportButton(): ReactNode {
  const title = useActivePanel("preview")?.title;
  const hint =
    useTarget() === "web" ? "Download the game as a zip for itch.io" : `Download the game for the ${title}`;
  return (
    <div className={styles.split}>
      <Tooltip label={hint}>
        <Button variant="primary" onClick={() => runCommand("export.game")}>
          Export
        </Button>
      </Tooltip>
      <OtherExports />
    </div>
  );
}
