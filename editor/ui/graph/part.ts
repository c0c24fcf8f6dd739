import { Waypoints } from "lucide-react";
import { useSelection, type EditorPart, type Project, type Selection } from "../state/index.ts";
import { bringIntoView, openingView, useCamera } from "./camera.ts";
import { MAP_COMMANDS } from "./commands.ts";
import { MapView } from "./map-view.tsx";
import { findNearby, followCamera } from "./nearby.ts";
import { ORIGIN, graph, refresh, useMap } from "./store.ts";

function followSelection({ nodes, origin }: Selection, before?: Selection): void {
  if (origin === ORIGIN) return;
  // A caret that moves inside one scene must not drag the view back to it.
  if (nodes === before?.nodes && origin === "script") return;
  useMap.setState({ selected: new Set(nodes), link: undefined });
  const item = graph.items.get(nodes[0] ?? "");
  if (item && before) bringIntoView(item, origin !== "script");
}

function start({ pipeline }: Project): void {
  refresh();
  useCamera.setState(openingView());
  followSelection(useSelection.getState());
  pipeline.subscribe(refresh);
  useSelection.subscribe(followSelection);
  useCamera.subscribe(followCamera);
  useMap.subscribe((state, before) => state.shape !== before.shape && findNearby());
}

// The map is the first thing painted, so its code comes with the page.
export const mapPart: EditorPart = {
  panels: [
    {
      area: "view",
      id: "map",
      title: "Map",
      icon: Waypoints,
      order: 10,
      withScript: true,
      shortcut: "Mod+Shift+G",
      component: MapView,
    },
  ],
  commands: MAP_COMMANDS,
  start,
};
