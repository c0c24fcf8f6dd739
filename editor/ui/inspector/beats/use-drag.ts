import { useState, type ComponentProps, type DragEvent } from "react";
import { slotOf, takesBody, unitOf } from "#edits";
import { moveBeat } from "../state/actions.ts";
import type { Beat } from "../state/beats.ts";
import { statementOf, useInspector } from "../state/store.ts";

const BEAT = "application/x-scenewright-beat";

type Side = "above" | "inside" | "below";

function sideAt({ clientY, currentTarget }: DragEvent, beat: Beat): Side {
  const { top, height } = currentTarget.getBoundingClientRect();
  const depth = (clientY - top) / height;
  if (!takesBody(beat.statement)) return depth < 0.5 ? "above" : "below";
  if (depth < 0.3) return "above";
  // Just under a beat that has a body is the start of that body.
  return depth > 0.7 && statementOf(useInspector.getState(), beat.key)?.body.length === 0
    ? "below"
    : "inside";
}

function drop(dragged: number, key: number, side: Side): void {
  if (dragged === key) return;
  moveBeat(dragged, ({ tree }) => {
    const target = statementOf(useInspector.getState(), key);
    if (!target) return undefined;
    if (side === "inside") return { parent: target, index: 0 };
    if (side === "above") return slotOf(tree, unitOf(tree, target)[0]!);
    const slot = slotOf(tree, target);
    return { ...slot, index: slot.index + 1 };
  });
}

/** Makes a beat's row something to drag, and to drop others above, inside or below. */
export function useDrag(beat: Beat): ComponentProps<"div"> & { "data-drop"?: Side } {
  const [side, setSide] = useState<Side>();
  return {
    draggable: true,
    "data-drop": side,
    onDragStart(event) {
      event.dataTransfer.setData(BEAT, String(beat.key));
      event.dataTransfer.effectAllowed = "move";
    },
    onDragOver(event) {
      if (!event.dataTransfer.types.includes(BEAT)) return;
      event.preventDefault();
      setSide(sideAt(event, beat));
    },
    onDragLeave: () => setSide(undefined),
    onDrop(event) {
      event.preventDefault();
      setSide(undefined);
      drop(Number(event.dataTransfer.getData(BEAT)), beat.key, sideAt(event, beat));
    },
  };
}
