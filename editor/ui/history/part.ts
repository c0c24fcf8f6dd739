import { BookmarkPlus, History } from "lucide-react";
import { createElement } from "react";
import { lazyPanel } from "../state/index.ts";
import type { EditorPart } from "../state/index.ts";
import type { StartReview } from "./review-job.ts";
import { keepSnapshots, nameSnapshot } from "./snapshots.ts";

/** A review compiles with the plugins, so the page's entry hands over the way to start one. */
export function historyPart(startReview: StartReview): EditorPart {
  const component = lazyPanel(async () => {
    const { HistoryView } = await import("./history-view.tsx");
    return () => createElement(HistoryView, { startReview });
  });
  return {
    panels: [
      {
        area: "view",
        id: "history",
        title: "History",
        icon: History,
        order: 90,
        isOccasional: true,
        component,
      },
    ],
    commands: [
      {
        id: "history.snapshot",
        title: "Take a snapshot…",
        group: "Project",
        icon: BookmarkPlus,
        edits: true,
        run: nameSnapshot,
      },
    ],
    start: keepSnapshots,
  };
}
