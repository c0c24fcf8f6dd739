import type { ReactNode } from "react";
import { Areas } from "./areas.tsx";
import { Notices } from "./notices.tsx";
import styles from "./shell.module.css";
import { StatusBar } from "./status-bar.tsx";
import { TopBar } from "./top-bar.tsx";

export function Shell(): ReactNode {
  return (
    <div className={styles.shell}>
      <TopBar />
      <Notices />
      <main className={styles.main}>
        <Areas />
      </main>
      <StatusBar />
    </div>
  );
}
