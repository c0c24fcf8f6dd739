import type { ReactNode } from "react";
import { Areas } from "./areas.tsx";
import styles from "./shell.module.css";
import { SlotItems } from "./slot-items.tsx";
import { TopBar } from "./top-bar.tsx";

export function Shell(): ReactNode {
  return (
    <div className={styles.shell}>
      <TopBar />
      <main className={styles.main}>
        <Areas />
      </main>
      <footer className={styles.statusBar}>
        <SlotItems slot="statusItems" />
      </footer>
    </div>
  );
}
