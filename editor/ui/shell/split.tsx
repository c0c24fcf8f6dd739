import { Fragment, useEffect, useState, type ReactNode } from "react";
import { Group, Panel, Separator, usePanelRef, type Layout } from "react-resizable-panels";
import { setCollapsed, useCollapsed, usePreferences, type Pane } from "../state/index.ts";
import styles from "./shell.module.css";

/** One side of a split takes what is left. The others have a `pane`, and can be put away. */
export interface Side {
  content: ReactNode;
  /** In pixels. */
  min: number;
  pane?: Pane;
  size?: string;
}

interface SplitProps {
  id: string;
  orientation: "horizontal" | "vertical";
  sides: Side[];
}

function CollapsibleSide({ split, pane, side }: { split: string; pane: Pane; side: Side }): ReactNode {
  const collapsed = useCollapsed(pane);
  const remembered = usePreferences((preferences) => preferences.sizes[split]?.[pane]);
  const openSize = remembered === undefined ? side.size! : `${remembered}%`;
  const size = collapsed ? "0%" : openSize;
  const [firstSize] = useState(size);
  const panel = usePanelRef();
  useEffect(() => panel.current?.resize(size), [panel, size]);
  return (
    <Panel id={`pane-${pane}`} panelRef={panel} collapsible defaultSize={firstSize} minSize={side.min}>
      <div className={styles.fill} hidden={collapsed}>
        {side.content}
      </div>
    </Panel>
  );
}

/** Sides that the writer can resize and collapse, and that are remembered. */
export function Split({ id, orientation, sides }: SplitProps): ReactNode {
  function remember(layout: Layout): void {
    const { sizes } = usePreferences.getState();
    const open = { ...sizes[id] };
    for (const { pane } of sides) {
      if (!pane) continue;
      const size = layout[`pane-${pane}`] ?? 0;
      if (size > 0) open[pane] = size;
      setCollapsed(pane, size === 0);
    }
    usePreferences.setState({ sizes: { ...sizes, [id]: open } });
  }
  return (
    <Group
      orientation={orientation}
      className={styles.fill}
      onLayoutChanged={(layout, { isUserInteraction }) => isUserInteraction && remember(layout)}
    >
      {sides.map((side, index) => (
        <Fragment key={side.pane ?? "rest"}>
          {index > 0 && <Separator className={styles.separator} aria-label="Resize panels" />}
          {side.pane ? (
            <CollapsibleSide split={id} pane={side.pane} side={side} />
          ) : (
            <Panel id={`rest-of-${id}`} minSize={side.min}>
              {side.content}
            </Panel>
          )}
        </Fragment>
      ))}
    </Group>
  );
}
