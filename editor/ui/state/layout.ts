import { create } from "zustand";
import { getPanels, type Area, type Panel } from "./parts.ts";
import { usePreferences } from "./preferences.ts";
import { getProject } from "./project.ts";

/** An area that can be put away. "right" is the preview and the side tabs together. */
export type Pane = Area | "right";

type Chosen = Partial<Record<Area, string>>;

const useChosen = create<Chosen>(() => ({}));

/** The panel that should take the focus as soon as it can. */
export const useFocusRequest = create<{ panel?: string }>(() => ({}));

function pick(chosen: Chosen, area: Area): Panel | undefined {
  const panels = getPanels(area).filter(({ target }) => !target || target === chosen.preview);
  return panels.find((panel) => panel.id === chosen[area]) ?? panels[0];
}

export function getActivePanel(area: Area): Panel | undefined {
  return pick(useChosen.getState(), area);
}

export function useActivePanel(area: Area): Panel | undefined {
  return useChosen((chosen) => pick(chosen, area));
}

export function isCollapsed(pane: Pane): boolean {
  return usePreferences.getState().collapsed.includes(pane);
}

export function useCollapsed(pane: Pane): boolean {
  return usePreferences((preferences) => preferences.collapsed.includes(pane));
}

export function setCollapsed(pane: Pane, collapse: boolean): void {
  if (isCollapsed(pane) === collapse) return;
  const others = usePreferences.getState().collapsed.filter((other) => other !== pane);
  usePreferences.setState({ collapsed: collapse ? [...others, pane] : others });
}

/** Brings a panel into sight, by its id. */
export function showPanel(id: string, options: { focus?: boolean } = {}): void {
  const panel = getPanels().find((candidate) => candidate.id === id);
  if (!panel) return;
  if (panel.target) showPanel(panel.target);
  // The chosen target's own checks join the problems.
  if (panel.area === "preview" && id !== getTarget()) getProject().pipeline.setTargets([id]);
  useChosen.setState({ [panel.area]: id });
  setCollapsed(panel.area, false);
  if (panel.area === "side" || panel.area === "preview") setCollapsed("right", false);
  if (panel.area === "script" && !getActivePanel("view")?.withScript) useChosen.setState({ view: undefined });
  if (options.focus) useFocusRequest.setState({ panel: id }, true);
}

/** The target that is previewed and exported. */
export function getTarget(): string {
  return getActivePanel("preview")?.id ?? "web";
}

export function useTarget(): string {
  return useActivePanel("preview")?.id ?? "web";
}

export function setTarget(id: string): void {
  showPanel(id);
}

/** For a status-bar button: shows the panel, or puts its area away if it is already in sight. */
export function togglePanel(id: string): void {
  const area = getPanels().find((panel) => panel.id === id)?.area;
  if (area && getActivePanel(area)?.id === id && !isCollapsed(area)) setCollapsed(area, true);
  else showPanel(id);
}
