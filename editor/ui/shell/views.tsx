import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { Menu } from "../kit/index.ts";
import { getPanels, showPanel, useActivePanel, useFiles, useTarget } from "../state/index.ts";
import styles from "./top-bar.module.css";

/** The everyday views, and a menu of the others that takes the name of the one that is shown. */
export function Views(): ReactNode {
  const active = useActivePanel("view");
  const chosen = useTarget();
  const views = useFiles(({ texts }) =>
    getPanels("view")
      .filter(({ target }) => !target || target === chosen)
      .filter((view) => !view.needsFile || texts.has(view.needsFile) || view === active),
  );
  const everyday = views.filter(({ isOccasional }) => !isOccasional);
  const others = views
    .filter(({ isOccasional }) => isOccasional)
    .map(({ id, title, icon }) => ({ label: title, icon, run: () => showPanel(id) }));
  const shownOther = active?.isOccasional ? active.title : undefined;
  return (
    <nav className={styles.views} aria-label="Views">
      {everyday.map((view) => (
        <button
          key={view.id}
          type="button"
          aria-current={view === active ? "page" : undefined}
          onClick={() => showPanel(view.id)}
        >
          {view.title}
        </button>
      ))}
      <Menu items={others}>
        <button
          type="button"
          aria-label={shownOther ? `${shownOther}. More views` : "More views"}
          aria-current={shownOther ? "page" : undefined}
        >
          {shownOther ?? "More"}
          <ChevronDown size={14} aria-hidden />
        </button>
      </Menu>
    </nav>
  );
}
