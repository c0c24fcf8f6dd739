import { Puzzle } from "lucide-react";
import type { PuzzleType } from "#schemas";
import { lazyPanel } from "../state/index.ts";
import type { EditorPart } from "../state/index.ts";

/** The types come from plugins, so the page's entry hands over a way to load them. */
export function puzzlesPart(loadTypes: () => Promise<PuzzleType[]>): EditorPart {
  const component = lazyPanel(async () => {
    const [{ PuzzlesView }, types] = await Promise.all([import("./puzzles-view.tsx"), loadTypes()]);
    return () => <PuzzlesView types={types} />;
  });
  return {
    panels: [
      {
        area: "view",
        id: "puzzles",
        title: "Puzzles",
        icon: Puzzle,
        order: 25,
        isOccasional: true,
        component,
      },
    ],
  };
}
