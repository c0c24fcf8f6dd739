import type { Named } from "#edits";
import { useSelection } from "../state/index.ts";

/** What the script's commands need of Monaco, which loads later than they do. */
export interface OpenScript {
  nameAtCaret(): Named | undefined;
  hasProblemAtCaret(): boolean;
  /** Runs one of Monaco's own actions. */
  runAction(id: string): void;
}

let script: OpenScript | undefined;
let lastPanel: string | undefined;

/** A menu or the palette has the focus by the time that a command runs, so the panel before it is noted. */
export function trackFocusedPanel(): void {
  addEventListener("focusin", ({ target }) => {
    const panel = target instanceof Element ? target.closest<HTMLElement>("[data-panel-id]") : null;
    lastPanel = panel?.dataset.panelId ?? lastPanel;
  });
}

export function setOpenScript(open: OpenScript | undefined): void {
  script = open;
}

export function getOpenScript(): OpenScript | undefined {
  return script;
}

/** The name under the caret while the writer is in the script; otherwise the selected node. */
export function chosenName(): Named | undefined {
  const { nodes } = useSelection.getState();
  const atCaret = lastPanel === "script" ? script?.nameAtCaret() : undefined;
  return atCaret ?? (nodes[0] === undefined ? undefined : { kind: "scene", id: nodes[0] });
}
