import { ChartColumn, FlaskConical, ListChecks, Route } from "lucide-react";
import { lazyPanel, type EditorPart } from "../state/index.ts";
import { showRoutes } from "./state.ts";
import { RoutesStatus } from "./status.tsx";

export const routesPart: EditorPart = {
  panels: [
    {
      area: "view",
      id: "routes",
      title: "Routes",
      icon: Route,
      order: 30,
      component: lazyPanel(async () => (await import("./routes-view.tsx")).RoutesView),
    },
  ],
  statusItems: [RoutesStatus],
  commands: [
    {
      id: "routes.endings",
      title: "Show which endings can be reached",
      group: "Routes",
      icon: Route,
      run: () => showRoutes("endings"),
    },
    {
      id: "routes.simulate",
      title: "Simulate playthroughs",
      group: "Routes",
      icon: ChartColumn,
      run: () => showRoutes("simulation"),
    },
    {
      id: "routes.tests",
      title: "Show the route tests",
      group: "Routes",
      icon: FlaskConical,
      run: () => showRoutes("tests"),
    },
    {
      id: "routes.audit",
      title: "Audit the story",
      group: "Routes",
      icon: ListChecks,
      run: () => showRoutes("audit"),
    },
  ],
};
