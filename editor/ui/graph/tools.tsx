import { Ellipsis, ListFilter, Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { NODE_KINDS } from "#language";
import { Button, IconButton, Menu, ToolbarSeparator, countOf } from "../kit/index.ts";
import { CommandButton, menuItemsFor } from "../shell/command-controls.tsx";
import { canEdit, useSnapshot } from "../state/index.ts";
import { filterMenu } from "./filter-choices.ts";
import { clearFilter, isFiltering, passesFilter, useFilter } from "./filter.ts";
import styles from "./map.module.css";
import { selectionMenu } from "./menus.ts";
import { graph, useMap } from "./store.ts";

function Matches(): ReactNode {
  const filter = useFilter();
  const count = useSnapshot(
    () => [...graph.items.values()].filter((item) => passesFilter(item, filter)).length,
  );
  return (
    <>
      <span className={styles.matches} role="status">
        {countOf(count, "scene")}
      </span>
      <IconButton icon={X} size="small" label="Clear the filter" onClick={clearFilter} />
    </>
  );
}

/** It floats, because the map shares its height with the script. */
export function Tools(): ReactNode {
  const isFiltered = useFilter(isFiltering);
  const hasSelection = useMap(({ selected }) => selected.size > 0);
  return (
    <div role="group" aria-label="Map tools" className={styles.tools}>
      <Menu
        items={() =>
          menuItemsFor(...NODE_KINDS.map((kind) => `map.add-${kind}`), "map.add-note", "chapter.add")
        }
      >
        <Button variant="quiet" size="small" icon={Plus} disabled={!canEdit()}>
          Add
        </Button>
      </Menu>
      <Menu items={selectionMenu} align="end">
        <IconButton icon={Ellipsis} size="small" label="Change the selection" disabled={!hasSelection} />
      </Menu>
      <ToolbarSeparator />
      <Menu items={filterMenu} align="end">
        <IconButton icon={ListFilter} size="small" label="Filter the map" pressed={isFiltered} />
      </Menu>
      {isFiltered && <Matches />}
      {["map.tidy", "map.zoom-out", "map.zoom-in", "map.fit"].map((id) => (
        <CommandButton key={id} id={id} size="small" />
      ))}
    </div>
  );
}
