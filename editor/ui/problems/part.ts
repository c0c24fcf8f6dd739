import { CircleAlert } from "lucide-react";
import type { EditorPart } from "../state/index.ts";
import { goToNextProblem } from "./actions.ts";
import { ProblemsStatus } from "./problems-status.tsx";
import { Problems } from "./problems.tsx";

export const problemsPart: EditorPart = {
  panels: [
    {
      area: "bottom",
      id: "problems",
      title: "Problems",
      icon: CircleAlert,
      order: 10,
      shortcut: "Mod+Shift+M",
      component: Problems,
    },
  ],
  commands: [
    {
      id: "problems.next",
      title: "Go to the next problem",
      group: "Go to",
      shortcut: "F8",
      run: () => goToNextProblem(1),
    },
    {
      id: "problems.previous",
      title: "Go to the previous problem",
      group: "Go to",
      shortcut: "Shift+F8",
      run: () => goToNextProblem(-1),
    },
  ],
  statusItems: [ProblemsStatus],
};
