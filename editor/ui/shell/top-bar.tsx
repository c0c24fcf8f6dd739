import type { ReactNode } from "react";
import { ChevronDown, SunMoon } from "lucide-react";
import { ExportButton } from "../export/export-button.tsx";
import { Button, Logo, Menu, Segmented, type MenuItem } from "../kit/index.ts";
import {
  chooseTheme,
  getPanels,
  getParts,
  getProject,
  setTarget,
  useFiles,
  usePreferences,
  useSnapshot,
  useTarget,
} from "../state/index.ts";
import { CommandButton, menuItemsFor } from "./command-controls.tsx";
import { SaveIndicator } from "./save-status.tsx";
import styles from "./top-bar.module.css";
import { SlotItems } from "./slot-items.tsx";
import { Views } from "./views.tsx";

function Targets(): ReactNode {
  const target = useTarget();
  const options = getPanels("preview").map(({ id, title }) => ({ value: id, label: title }));
  return (
    options.length > 1 && <Segmented label="Target" value={target} options={options} onChange={setTarget} />
  );
}

function projectMenu(): MenuItem[] {
  const { theme } = usePreferences.getState();
  const themes = (["light", "dark", "system"] as const).map((choice) => ({
    label: { light: "Light", dark: "Dark", system: "Follow the system" }[choice],
    checked: theme === choice,
    run: () => chooseTheme(choice),
  }));
  return [
    ...menuItemsFor("project.library", "project.settings", "project.download"),
    ...menuItemsFor(...getParts().flatMap((part) => part.projectCommands ?? [])),
    "separator",
    { label: "Theme", icon: SunMoon, items: themes },
    ...menuItemsFor("layout.reset", "help.shortcuts"),
  ];
}

function HistoryButtons(): ReactNode {
  const { workspace } = getProject();
  const canUndo = useFiles(() => workspace.canUndo());
  const canRedo = useFiles(() => workspace.canRedo());
  return (
    <div className={styles.start}>
      <CommandButton id="history.undo" disabled={!canUndo} />
      <CommandButton id="history.redo" disabled={!canRedo} />
      <CommandButton id="palette.open" />
    </div>
  );
}

export function TopBar(): ReactNode {
  const title = useSnapshot((snapshot) => snapshot.declarations.settings.title);
  return (
    <header className={styles.topBar}>
      <div className={styles.start}>
        <title>{`${title} · Scenewright`}</title>
        <h1>
          <Menu items={projectMenu}>
            <Button variant="quiet" className={styles.project}>
              <Logo size={18} />
              <span>{title}</span>
              <ChevronDown size={14} aria-hidden />
            </Button>
          </Menu>
        </h1>
        <SaveIndicator />
      </div>
      <Views />
      <div className={styles.end}>
        <SlotItems slot="topBarItems" />
        <HistoryButtons />
        <Targets />
        <ExportButton />
      </div>
    </header>
  );
}
