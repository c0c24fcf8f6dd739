import { Download, Library, PanelBottom, PanelLeft, PanelRight, Redo2, SunMoon, Undo2 } from "lucide-react";
import { findServer, ownersAddress } from "#workspace";
import { downloadProject } from "../export/project-zip.ts";
import { toast } from "../kit/index.ts";
import {
  chooseTheme,
  getProject,
  isCollapsed,
  resetLayout,
  setCollapsed,
  useFocusRequest,
  useTheme,
  type Command,
  type EditorPart,
  type Pane,
} from "../state/index.ts";
import { redo, undo } from "./history.ts";

function toggle(pane: Pane, what: string, more: Partial<Command>): Command {
  const run = (): void => setCollapsed(pane, !isCollapsed(pane));
  return { id: `layout.${pane}`, title: `Show or hide ${what}`, group: "View", run, ...more };
}

/** F6 is how browsers and IDEs move between the parts of a window. It also leads out of the script, where Tab indents. */
function focusNextPanel(direction: 1 | -1): void {
  const panels = [...document.querySelectorAll<HTMLElement>("[data-panel-id]")].filter((panel) =>
    panel.checkVisibility(),
  );
  const current = panels.findIndex((panel) => panel.contains(document.activeElement));
  const next = current < 0 ? panels[0] : panels.at((current + direction) % panels.length);
  useFocusRequest.setState({ panel: next?.dataset.panelId }, true);
}

function goToProjects(): void {
  const server = findServer();
  location.assign(server ? ownersAddress(server, "") : location.pathname);
}

function warnIfUnsaved(event: BeforeUnloadEvent): void {
  const { workspace } = getProject();
  if (workspace.canEdit && workspace.status().state !== "saved") event.preventDefault();
}

export const shellPart: EditorPart = {
  commands: [
    { id: "history.undo", title: "Undo", group: "Project", icon: Undo2, shortcut: "Mod+Z", run: undo },
    {
      id: "history.redo",
      title: "Redo",
      group: "Project",
      icon: Redo2,
      shortcut: ["Mod+Shift+Z", "Mod+Y"],
      run: redo,
    },
    {
      id: "project.download",
      title: "Download a copy of the project",
      group: "Project",
      icon: Download,
      run: downloadProject,
    },
    {
      id: "project.save",
      title: "Check that the project is saved",
      group: "Project",
      shortcut: "Mod+S",
      run: () =>
        getProject().workspace.status().state === "failed"
          ? downloadProject()
          : toast("Each change is saved as you make it."),
    },
    {
      id: "project.library",
      title: "Go to all projects",
      group: "Project",
      icon: Library,
      enabled: () =>
        getProject().workspace.home.kind === "browser" || getProject().workspace.role === "owner",
      run: goToProjects,
    },
    {
      id: "focus.next",
      title: "Go to the next panel",
      group: "Go to",
      shortcut: "F6",
      run: () => focusNextPanel(1),
    },
    {
      id: "focus.previous",
      title: "Go to the previous panel",
      group: "Go to",
      shortcut: "Shift+F6",
      run: () => focusNextPanel(-1),
    },
    toggle("left", "the outline", { icon: PanelLeft, shortcut: "Mod+\\" }),
    toggle("script", "the script", { icon: PanelBottom, shortcut: "Mod+J" }),
    toggle("right", "the preview and the inspector", { icon: PanelRight, shortcut: "Mod+Alt+\\" }),
    toggle("preview", "the preview", {}),
    { id: "layout.reset", title: "Reset the layout", group: "View", run: resetLayout },
    {
      id: "theme.toggle",
      title: "Switch between light and dark",
      group: "View",
      icon: SunMoon,
      run: () => chooseTheme(useTheme.getState() === "dark" ? "light" : "dark"),
    },
    {
      id: "theme.system",
      title: "Follow the system's light or dark theme",
      group: "View",
      run: () => chooseTheme("system"),
    },
  ],
  start: () => addEventListener("beforeunload", warnIfUnsaved),
};
