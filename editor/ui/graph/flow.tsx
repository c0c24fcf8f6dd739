import { ReactFlow, type OnNodeDrag, type Viewport } from "@xyflow/react";
import "@xyflow/react/dist/base.css";
import { memo, useState, type ReactNode } from "react";
import { getProject } from "../state/index.ts";
import { LEAST_ZOOM, MOST_ZOOM, useCamera } from "./camera.ts";
import { Card, Grip, Hub, Tip } from "./cards/card.tsx";
import { endDrag, moveDrag, startDrag } from "./drag.ts";
import { useFlowNodes } from "./flow-nodes.ts";
import { clickGround, clickNode } from "./pointer.ts";
import { WireLine, endWire, startWire } from "./wire.tsx";

const NODE_TYPES = { card: Card, hub: Hub, grip: Grip, tip: Tip };
const WITHOUT_BADGE = { hideAttribution: true };

const onDragStart: OnNodeDrag = (_, { id, position }) => startDrag(id, position);
const onDrag: OnNodeDrag = (_, { position }) => moveDrag(position);
const onViewportChange = (viewport: Viewport): void => useCamera.setState(viewport);

/** React Flow pans, zooms and drags. Selection and keys are the map's own, as they cover unmounted cards too. */
export const Flow = memo(function Flow(): ReactNode {
  const [{ x, y, zoom }] = useState(useCamera.getState);
  const { canEdit } = getProject().workspace;
  return (
    <ReactFlow
      nodes={useFlowNodes()}
      nodeTypes={NODE_TYPES}
      defaultViewport={{ x, y, zoom }}
      minZoom={LEAST_ZOOM}
      maxZoom={MOST_ZOOM}
      onViewportChange={onViewportChange}
      onNodeDragStart={onDragStart}
      onNodeDrag={onDrag}
      onNodeDragStop={endDrag}
      nodesDraggable={canEdit}
      nodesConnectable={canEdit}
      data-read-only={canEdit ? undefined : true}
      nodeDragThreshold={3}
      onNodeClick={clickNode}
      onPaneClick={clickGround}
      paneDragThreshold={3}
      onConnectStart={startWire}
      onConnectEnd={endWire}
      connectionLineComponent={WireLine}
      connectOnClick={false}
      elementsSelectable={false}
      nodesFocusable={false}
      disableKeyboardA11y
      zoomOnDoubleClick={false}
      deleteKeyCode={null}
      selectionKeyCode={null}
      multiSelectionKeyCode={null}
      panActivationKeyCode={null}
      zoomActivationKeyCode={null}
      proOptions={WITHOUT_BADGE}
    />
  );
});
