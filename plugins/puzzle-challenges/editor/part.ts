import { Castle } from "lucide-react";
import { lazyPanel } from "#ui";
import type { EditorPart } from "#ui";

export const challengesPart: EditorPart = {
  panels: [
    {
      area: "view",
      id: "challenges",
      title: "Challenges",
      icon: Castle,
      order: 36,
      isOccasional: true,
      needsFile: "challenges.yaml",
      component: lazyPanel(async () => (await import("./challenges-view.tsx")).ChallengesView),
    },
  ],
};
