import { ReactFlowProvider, useReactFlow } from "@xyflow/react";
import { Waypoints } from "lucide-react";
import { VisuallyHidden } from "radix-ui";
import { useLayoutEffect, useRef, type ReactNode, type RefObject } from "react";
import { Button, ContextMenu, EmptyState, countOf } from "../kit/index.ts";
import { runCommand } from "../state/index.ts";
import { pasteFromKeys } from "./actions/clipboard.ts";
import { Backdrop } from "./backdrop.tsx";
import { mountCamera, useCamera } from "./camera.ts";
import { describeExit } from "./cards/card-parts.tsx";
import { CARD_MEASURES } from "./cards/card.tsx";
import { Flow } from "./flow.tsx";
import { pressKey } from "./keys.ts";
import styles from "./map.module.css";
import { useMarquee } from "./marquee.tsx";
import { groundMenu, selectionMenu } from "./menus.ts";
import { Minimap } from "./minimap.tsx";
import type { Point } from "./model/geometry.ts";
import { titleOf } from "./model/items.ts";
import { useNearby } from "./nearby.ts";
import { aimMenu, doubleClick, hover } from "./pointer.ts";
import { graph, useMap } from "./store.ts";
import { Tools } from "./tools.tsx";

/** The focus stays on the map while the arrows move the selection, so this speaks for the selected card. */
function Announcer(): ReactNode {
  const selected = useMap((state) => state.selected);
  const item = graph.items.get(selected.values().next().value ?? "");
  const exits = item?.face?.summary.exits.map((exit) => describeExit(exit)) ?? [];
  const sentences = item ? [`${titleOf(item)}, ${item.face ? item.kind : "hub"}`, ...exits] : [];
  if (selected.size > 1) sentences.unshift(`${countOf(selected.size, "card")} selected`);
  return <VisuallyHidden.Root aria-live="polite">{sentences.join(". ")}</VisuallyHidden.Root>;
}

function useSurface(): RefObject<HTMLDivElement | null> {
  const surface = useRef<HTMLDivElement>(null);
  const flow = useReactFlow();
  useLayoutEffect(() => {
    const element = surface.current!;
    mountCamera(flow, element);
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = element;
      if (width > 0 && height > 0) useCamera.setState({ width, height });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    // With nothing editable in focus, some browsers send a paste to the body.
    const paste = (event: ClipboardEvent): void => {
      if (document.activeElement === element) pasteFromKeys(event);
    };
    document.addEventListener("paste", paste);
    return () => {
      observer.disconnect();
      document.removeEventListener("paste", paste);
    };
  }, [flow]);
  return surface;
}

function Surface(): ReactNode {
  const surface = useSurface();
  const ground = useRef<Point>(undefined);
  const [startMarquee, marquee] = useMarquee();
  const detail = useNearby((nearby) => nearby.detail);
  const isWiring = useMap(({ wire }) => wire !== undefined);
  const isPointing = useMap(({ hoveredLink }) => hoveredLink !== undefined);
  return (
    <ContextMenu items={() => (ground.current ? groundMenu(ground.current) : selectionMenu())}>
      <div
        ref={surface}
        className={styles.surface}
        style={CARD_MEASURES}
        role="application"
        aria-label="Story map"
        aria-description="Arrow keys choose a card. Enter opens its script, C connects it and N adds a scene."
        tabIndex={0}
        data-autofocus
        data-detail={detail}
        data-wiring={isWiring || undefined}
        data-pointing={isPointing || undefined}
        onKeyDown={pressKey}
        onMouseMove={hover}
        onMouseDownCapture={startMarquee}
        onDoubleClick={doubleClick}
        onContextMenu={(event) => (ground.current = aimMenu(event))}
      >
        <Backdrop />
        <Flow />
        {marquee}
      </div>
    </ContextMenu>
  );
}

export function MapView(): ReactNode {
  const isEmpty = useMap(() => graph.items.size === 0);
  const add = (
    <Button variant="primary" onClick={() => runCommand("map.add-scene")}>
      Add a scene
    </Button>
  );
  return (
    <div className={styles.map}>
      <ReactFlowProvider>
        <Surface />
      </ReactFlowProvider>
      {isEmpty ? (
        <div className={styles.empty}>
          <EmptyState icon={Waypoints} title="No scenes yet" action={add}>
            The map shows each scene as a card, and the ways between them as lines.
          </EmptyState>
        </div>
      ) : (
        <>
          <Tools />
          <Minimap />
        </>
      )}
      <Announcer />
    </div>
  );
}
