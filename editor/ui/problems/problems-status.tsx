import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Button, countOf } from "../kit/index.ts";
import { togglePanel, useSnapshot } from "../state/index.ts";
import { SeverityIcon } from "./severity-icon.tsx";
import { tallyOf } from "./tally.ts";

const NAMES = { error: "error", warning: "warning", info: "note" };

export function ProblemsStatus(): ReactNode {
  const counts = useSnapshot((snapshot) => tallyOf(snapshot.diagnostics).counts);
  const present = (["error", "warning", "info"] as const).filter((severity) => counts[severity] > 0);
  const summary = present.map((severity) => countOf(counts[severity], NAMES[severity])).join(", ");
  return (
    <Button
      variant="quiet"
      size="small"
      aria-label={summary ? `Problems: ${summary}` : undefined}
      onClick={() => togglePanel("problems")}
    >
      {present[0] ? <SeverityIcon severity={present[0]} /> : <CircleCheck size={14} aria-hidden />}
      {summary || "No problems"}
    </Button>
  );
}
