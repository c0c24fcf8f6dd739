import { Position, type Node, type NodeHandle } from "@xyflow/react";
import { useState } from "react";
import { chapterName } from "#edits";
import type { Rect } from "./model/geometry.ts";
import { titleOf, type Item } from "./model/items.ts";
import { FRAME } from "./model/place-groups.ts";
import { useNearby } from "./nearby.ts";
import { shapeOf } from "./paint/links.ts";
import { useMap } from "./store.ts";

/** No node or hub can have this id. */
export const TIP = "-tip";
const TIP_SIZE = 16;
const HEADING_WIDTH = 280;

function flowNode(
  id: string,
  type: string,
  { x, y, width, height }: Rect,
  ariaLabel: string,
  handleIds: string[] = [],
): Node {
  // React Flow only has to know that a handle exists: the lines are drawn from the layout's own measures.
  const handles = handleIds.map((handle): NodeHandle => ({
    id: handle,
    type: "source",
    position: Position.Right,
    x: width,
    y: 0,
  }));
  const size = { width, height };
  return {
    id,
    type,
    position: { x, y },
    ...size,
    measured: size,
    handles,
    data: {},
    ariaRole: "group",
    ariaLabel,
  };
}

function cardNode(item: Item): Node {
  const ports = item.face?.ports.map(({ kind, index }) => `${kind}:${index}`) ?? [];
  const label = item.face ? `${item.kind} ${item.face.summary.name}` : titleOf(item);
  const node = flowNode(item.id, item.face ? "card" : "hub", item, label, ["next", "new-option", ...ports]);
  return { ...node, zIndex: Number(useMap.getState().selected.has(item.id)) };
}

/** Only what is near the view, and from further away only what the pointer is on. */
function listNodes(): Node[] {
  const { detail, items, groups } = useNearby.getState();
  const { hoveredItem, hoveredLink, link = hoveredLink } = useMap.getState();
  if (detail === "chapters") return [];
  const nodes = groups.map(({ file, frame }) => {
    const heading = { ...frame, width: HEADING_WIDTH, height: FRAME.title };
    return flowNode(file, "grip", heading, `chapter ${chapterName(file)}`);
  });
  if (detail === "tiles") {
    return hoveredItem
      ? [...nodes, flowNode(hoveredItem.id, "grip", hoveredItem, titleOf(hoveredItem))]
      : nodes;
  }
  nodes.push(...items.map(cardNode));
  const end = link && link.kind !== "member" && shapeOf(link)?.end;
  if (!end) return nodes;
  const tip = { x: end.x - TIP_SIZE + 2, y: end.y - TIP_SIZE / 2, width: TIP_SIZE, height: TIP_SIZE };
  return [
    ...nodes,
    { ...flowNode(TIP, "tip", tip, "end of the line", ["next"]), draggable: false, zIndex: 2 },
  ];
}

/** Gives the same object for a node for as long as it is equal, which is what spares its render. */
function stabiliser(): (nodes: Node[]) => Node[] {
  let known = new Map<string, Node>();
  return (nodes) => {
    const earlier = known;
    known = new Map();
    for (const node of nodes) {
      const key = JSON.stringify(node);
      known.set(key, earlier.get(key) ?? node);
    }
    return [...known.values()];
  };
}

export function useFlowNodes(): Node[] {
  const [keep] = useState(stabiliser);
  useNearby();
  useMap(({ moves }) => moves);
  useMap(({ selected }) => selected);
  useMap(({ hoveredItem }) => hoveredItem);
  useMap(({ link, hoveredLink }) => link ?? hoveredLink);
  return keep(listNodes());
}
