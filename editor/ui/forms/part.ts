import { Blocks, Settings2, Users, Variable } from "lucide-react";
import { lazyPanel, showPanel, type Command, type EditorPart } from "../state/index.ts";
import { useProjectTab } from "./project-tab.ts";

function goTo(tab: string, title: string, icon: Command["icon"]): Command {
  function run(): void {
    useProjectTab.setState(tab, true);
    showPanel("project", { focus: true });
  }
  return { id: `project.${tab}`, title, group: "Project", icon, run };
}

export const formsPart: EditorPart = {
  panels: [
    {
      area: "view",
      id: "cast",
      isForm: true,
      title: "Cast",
      icon: Users,
      order: 40,
      component: lazyPanel(async () => (await import("./cast/cast-view.tsx")).CastView),
    },
    {
      area: "view",
      id: "project",
      isForm: true,
      title: "Project",
      icon: Settings2,
      order: 70,
      component: lazyPanel(async () => (await import("./project-view.tsx")).ProjectView),
    },
  ],
  commands: [
    goTo("variables", "Edit the variables", Variable),
    goTo("stats", "Edit the stats that every character has", Variable),
    goTo("systems", "Add a relationship system from a template", Blocks),
    goTo("settings", "Edit the project's settings", Settings2),
    goTo("player", "Edit how the game looks and sounds", Settings2),
  ],
};
