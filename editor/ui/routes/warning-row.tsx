import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { StoryPlace } from "#vm";
import { getSnapshot } from "../state/index.ts";
import { Row } from "./board.tsx";

interface WarningRowProps {
  message: string;
  place?: StoryPlace;
  /** What it is about if it has no place in a script. */
  file?: string;
  /** Such as "in 3 of 300 playthroughs". */
  often?: string;
}

/** Something amiss, which leads to its line. */
export function WarningRow({ message, place, file, often }: WarningRowProps): ReactNode {
  const home = place && getSnapshot().placeOf(place.node);
  const where = home ? `${home.file}:${home.line + place.at}` : file;
  return (
    <Row
      icon={TriangleAlert}
      tone="warning"
      title={message}
      detail={[where, often].filter(Boolean).join(", ")}
      to={place ?? (file === undefined ? undefined : { file })}
    />
  );
}
