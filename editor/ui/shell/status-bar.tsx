import type { ReactNode } from "react";
import { Spacer } from "../kit/index.ts";
import { CommandButton } from "./command-controls.tsx";
import styles from "./shell.module.css";
import { SlotItems } from "./slot-items.tsx";

export function StatusBar(): ReactNode {
  return (
    <footer className={styles.statusBar}>
      <SlotItems slot="statusItems" />
      <Spacer />
      {["layout.left", "layout.script", "layout.right", "theme.toggle", "help.shortcuts"].map((id) => (
        <CommandButton key={id} id={id} size="small" />
      ))}
    </footer>
  );
}
