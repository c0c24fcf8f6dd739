import { X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { IconButton, Tabs } from "../kit/index.ts";
import {
  getPanels,
  setCollapsed,
  showPanel,
  useActivePanel,
  useCollapsed,
  type Area,
} from "../state/index.ts";
import { PanelFrame, useFirstViewShown } from "./panel-frame.tsx";
import styles from "./shell.module.css";
import { Split } from "./split.tsx";

/** The map is painted first, and the other panels in the frame after it. */
function useIsDue(): boolean {
  return useFirstViewShown() || !getPanels("view")[0]?.withScript;
}

function SingleArea({ area }: { area: Area }): ReactNode {
  const panel = useActivePanel(area);
  const isDue = useIsDue();
  return isDue && panel && <PanelFrame key={panel.id} panel={panel} />;
}

function TabbedArea({ area, label }: { area: Area; label: string }): ReactNode {
  const active = useActivePanel(area);
  const isDue = useIsDue();
  if (useCollapsed(area) || !active) return null;
  const tabs = getPanels(area).map((panel) => ({
    id: panel.id,
    title: panel.title,
    content: isDue && <PanelFrame panel={panel} />,
  }));
  const close = area === "bottom" && (
    <IconButton icon={X} size="small" label="Hide this panel" onClick={() => setCollapsed(area, true)} />
  );
  return <Tabs label={label} tabs={tabs} value={active.id} onChange={showPanel} actions={close} />;
}

/** The views that share the centre with the script. Each stays mounted once it has been shown. */
function ViewsAboveScript(): ReactNode {
  const active = useActivePanel("view");
  const [shown, setShown] = useState<string[]>([]);
  if (active?.withScript && !shown.includes(active.id)) setShown([...shown, active.id]);
  return getPanels("view")
    .filter((view) => shown.includes(view.id))
    .map((view) => <PanelFrame key={view.id} panel={view} hidden={view !== active} />);
}

const VIEW_AND_SCRIPT = (
  <Split
    id="centre"
    orientation="vertical"
    sides={[
      { content: <ViewsAboveScript />, min: 0 },
      { content: <SingleArea area="script" />, min: 120, pane: "script", size: "48%" },
    ]}
  />
);

function Centre(): ReactNode {
  const view = useActivePanel("view");
  const isAlone = view !== undefined && !view.withScript;
  return (
    <div className={styles.centre}>
      <div className={styles.fill} hidden={isAlone}>
        {VIEW_AND_SCRIPT}
      </div>
      {isAlone && <PanelFrame key={view.id} panel={view} />}
    </div>
  );
}

export function Areas(): ReactNode {
  const middle = (
    <Split
      id="middle"
      orientation="vertical"
      sides={[
        { content: <Centre />, min: 240 },
        { content: <TabbedArea area="bottom" label="Reports" />, min: 110, pane: "bottom", size: "26%" },
      ]}
    />
  );
  const right = (
    <Split
      id="right"
      orientation="vertical"
      sides={[
        { content: <SingleArea area="preview" />, min: 160, pane: "preview", size: "40%" },
        { content: <TabbedArea area="side" label="Details" />, min: 120 },
      ]}
    />
  );
  return (
    <Split
      id="window"
      orientation="horizontal"
      sides={[
        { content: <TabbedArea area="left" label="Navigation" />, min: 190, pane: "left", size: "17%" },
        { content: middle, min: 360 },
        { content: right, min: 300, pane: "right", size: "30%" },
      ]}
    />
  );
}
