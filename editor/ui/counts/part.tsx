import { ChartBar } from "lucide-react";
import type { ReactNode } from "react";
import { Button, countOf } from "../kit/index.ts";
import { lazyPanel, togglePanel, useSnapshot, type EditorPart } from "../state/index.ts";

function WordsStatus(): ReactNode {
  const { words, scenes } = useSnapshot(({ stats }) => ({ words: stats.words, scenes: stats.scenes }));
  return (
    <Button variant="quiet" size="small" onClick={() => togglePanel("counts")}>
      {countOf(words, "word")} in {countOf(scenes, "scene")}
    </Button>
  );
}

export const countsPart: EditorPart = {
  panels: [
    {
      area: "bottom",
      id: "counts",
      title: "Word counts",
      icon: ChartBar,
      order: 20,
      component: lazyPanel(async () => (await import("./counts.tsx")).Counts),
    },
  ],
  statusItems: [WordsStatus],
};
