import type { MenuAction, MenuItem } from "../kit/index.ts";
import { showPanel, type Command } from "../state/index.ts";
import { addItems, beatActions } from "./beats/menus.ts";
import { useInspector } from "./state/store.ts";

const GROUP = "Inspector";

function leaves(items: readonly MenuItem[]): MenuAction[] {
  return items.flatMap((item) => {
    if (item === "separator") return [];
    return Array.isArray(item.items) ? leaves(item.items) : [item];
  });
}

function run(action: MenuAction | undefined): void {
  showPanel("inspector");
  action?.run?.();
}

/** The inspector's menus, for the palette. They act on the highlighted beat. */
export function inspectorCommands(): Command[] {
  const active = (): number | undefined => useInspector.getState().active;
  const hasNode = (): boolean => useInspector.getState().node !== undefined;
  const adding = leaves(addItems({})).map(({ label, icon }): Command => ({
    id: `inspector.add.${label}`,
    title: `Add a beat: ${label}`,
    group: GROUP,
    icon,
    enabled: hasNode,
    run: () => run(leaves(addItems({ key: active() })).find((item) => item.label === label)),
  }));
  const onBeat = beatActions(0).map(({ label, icon, shortcut }, index): Command => ({
    id: `inspector.beat.${label}`,
    title: `${label}: the highlighted beat`,
    group: GROUP,
    icon,
    shortcut,
    handlesOwnKey: true,
    enabled: () => !beatActions(active() ?? 0)[index]!.disabled,
    run: () => run(beatActions(active() ?? 0)[index]),
  }));
  function showDetails(): void {
    useInspector.setState({ tab: "details" });
    showPanel("inspector", { focus: true });
  }
  return [
    {
      id: "inspector.details",
      title: "Edit the scene's title, partner and requirements",
      group: GROUP,
      enabled: hasNode,
      run: showDetails,
    },
    ...adding,
    ...onBeat,
  ];
}
