import { useEffect } from "react";
import { getActivePanel, isCollapsed, showPanel } from "#ui";

const isInSight = (): boolean => !isCollapsed("right") && !isCollapsed("side");

/** Puts Balance beside the sheet for as long as that is open. A pane that was put away stays away. */
export function useBalanceBesideSheet(hasTastes: boolean): void {
  useEffect(() => {
    const before = getActivePanel("side")?.id;
    if (!hasTastes || !before || !isInSight()) return undefined;
    showPanel("balance");
    return () => {
      if (getActivePanel("side")?.id === "balance" && isInSight()) showPanel(before);
    };
  }, [hasTastes]);
}
