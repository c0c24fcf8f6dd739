import type { ConnectionLineComponentProps, OnConnectEnd, OnConnectStart } from "@xyflow/react";
import type { ReactNode } from "react";
import type { Outlet } from "#edits";
import { attempt } from "../kit/index.ts";
import { connectTo, connectToNew } from "./actions/connect.tsx";
import { keepingFocus, pointOf, visibleRect } from "./camera.ts";
import { TIP } from "./flow-nodes.ts";
import styles from "./map.module.css";
import { DOOR_Y } from "./model/face.ts";
import { holds } from "./model/geometry.ts";
import type { Item } from "./model/items.ts";
import { curve, startOf } from "./model/route.ts";
import { itemAt } from "./nearby.ts";
import { graph, useMap } from "./store.ts";

type Wire = ReturnType<typeof useMap.getState>["wire"];

/** A shorter drag than this, in the map's units, is a slip of the hand. */
const SLIP = 24;

function wireFrom({ id: node, face, x, y, width }: Item, handle: string): Wire {
  const port = face?.ports.find(({ kind, index }) => `${kind}:${index}` === handle);
  if (face && handle === "new-option") {
    return {
      outlet: { node, kind: "new-option", text: "" },
      start: { x: x + width / 2, y: y + face.cardHeight },
    };
  }
  const outlet: Outlet = port ? { node, kind: port.kind, index: port.index } : { node, kind: "next" };
  return { outlet, start: { x: x + width, y: y + (port?.y ?? DOOR_Y) } };
}

export const startWire: OnConnectStart = (_, { nodeId, handleId }) => {
  const { hoveredLink, link = hoveredLink } = useMap.getState();
  const item = graph.items.get(nodeId ?? "");
  if (item) useMap.setState({ wire: wireFrom(item, handleId ?? "") });
  else if (nodeId === TIP && link) {
    useMap.setState({
      wire: { outlet: { node: link.from.id, kind: "exit", index: link.index }, start: startOf(link) },
    });
  }
};

/** On a card it connects, and on empty ground it makes a scene. Outside the map it does nothing. */
export const endWire: OnConnectEnd = (event, { from: grabbed }) => {
  const { wire } = useMap.getState();
  useMap.setState({ wire: undefined, hoveredLink: undefined });
  const point = pointOf("changedTouches" in event ? event.changedTouches[0]! : event);
  if (!wire || !grabbed || !holds(visibleRect(), point)) return;
  if (Math.hypot(point.x - grabbed.x, point.y - grabbed.y) < SLIP) return;
  const target = itemAt(point);
  if (target) attempt(() => connectTo(wire.outlet, target.id));
  else if (graph.items.get(wire.outlet.node)?.face) {
    attempt(() => keepingFocus(connectToNew(wire.outlet, "scene", { x: point.x, y: point.y - DOOR_Y })));
  }
};

export function WireLine({ toX, toY }: ConnectionLineComponentProps): ReactNode {
  const start = useMap(({ wire }) => wire?.start);
  return start && <path className={styles.wire} d={curve(start, { x: toX, y: toY })} />;
}
