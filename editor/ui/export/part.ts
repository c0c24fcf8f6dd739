import { Package } from "lucide-react";
import { registerCommands } from "../state/index.ts";
import type { EditorPart, Project } from "../state/index.ts";

/** Downloads the files that a target builds besides its game. */
export async function exportExtras(target: string): Promise<void> {
  await (await import("./export-game.ts")).exportGame(target, undefined, "extras");
}

export const exportPart: EditorPart = {
  commands: [
    {
      id: "export.game",
      title: "Export the game",
      group: "Project",
      icon: Package,
      shortcut: "Mod+Shift+X",
      run: async () => (await import("./export-game.ts")).exportGame(),
    },
  ],
  start: offerAddedTargets,
};

/** A third-party target has no preview to choose it by, so each gets a command. */
function offerAddedTargets({ pipeline }: Project): () => void {
  return registerCommands(
    pipeline.addedTargets.map(({ id, label }) => ({
      id: `export.target.${id}`,
      title: `Export: ${label}`,
      group: "Project",
      icon: Package,
      run: async () => (await import("./export-game.ts")).exportGame(id),
    })),
  );
}
