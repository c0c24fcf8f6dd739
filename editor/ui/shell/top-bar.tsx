import type { ReactNode } from "react";
import { Segmented } from "../kit/index.ts";
import { getPanels, setTarget, showPanel, useActivePanel, useSnapshot, useTarget } from "../state/index.ts";
import styles from "./shell.module.css";
import { SlotItems } from "./slot-items.tsx";

function Views(): ReactNode {
  const active = useActivePanel("view");
  return (
    <nav className={styles.views} aria-label="Views">
      {getPanels("view").map((view) => (
        <button
          key={view.id}
          type="button"
          aria-current={view === active ? "page" : undefined}
          onClick={() => showPanel(view.id)}
        >
          {view.title}
        </button>
      ))}
    </nav>
  );
}

function Targets(): ReactNode {
  const target = useTarget();
  const options = getPanels("preview").map(({ id, title }) => ({ value: id, label: title }));
  return (
    options.length > 1 && <Segmented label="Target" value={target} options={options} onChange={setTarget} />
  );
}

export function TopBar(): ReactNode {
  const title = useSnapshot((snapshot) => snapshot.declarations.settings.title);
  return (
    <header className={styles.topBar}>
      <div className={styles.start}>
        <title>{`${title} · Scenewright`}</title>
        <h1>{title}</h1>
      </div>
      <Views />
      <div className={styles.end}>
        <SlotItems slot="topBarItems" />
        <Targets />
      </div>
    </header>
  );
}
