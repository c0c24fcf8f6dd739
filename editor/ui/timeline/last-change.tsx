import { History } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../kit/index.ts";
import { getSnapshot, reveal } from "../state/index.ts";
import { useTimeline } from "./state.ts";

/** Leads to the line that last changed a variable in the preview. */
export function LastChange({ variable }: { variable: string }): ReactNode {
  const change = useTimeline(({ lastChanges }) => lastChanges?.get(variable));
  const home = change && getSnapshot().placeOf(change.place.node);
  if (!home) return null;
  const where = `${home.file}:${home.line + change.place.at}`;
  return (
    <IconButton
      icon={History}
      size="small"
      label={`${change.text}, ${change.byHand ? "by hand at" : "by"} ${where}`}
      onClick={() => reveal(change.place, "variables")}
    />
  );
}
