import type { ReactNode } from "react";
import { foldName } from "#schemas";
import { attempt } from "../kit/index.ts";
import {
  getPanels,
  registerCommands,
  runShortcut,
  select,
  setParts,
  setProject,
  showPanel,
  type Command,
  type EditorPart,
  type Panel,
  type Project,
} from "../state/index.ts";
import { CORE_PARTS } from "./core-parts.ts";
import { Shell } from "./shell.tsx";

function commandToShow({ id, area, title, icon, shortcut }: Panel): Command {
  return {
    id: `show.${id}`,
    title: area === "preview" ? `Go to the ${title} preview` : `Go to ${title}`,
    group: "Go to",
    icon,
    shortcut,
    run: () => showPanel(id, { focus: true }),
  };
}

/** Sets the editor up for a project whose first compile has finished, and gives what to render. */
export function startEditor(project: Project, pluginParts: readonly EditorPart[]): ReactNode {
  const parts = [...CORE_PARTS, ...pluginParts];
  setProject(project);
  setParts(parts);
  registerCommands([...getPanels().map(commandToShow), ...parts.flatMap((part) => part.commands ?? [])]);
  addEventListener("keydown", runShortcut, { capture: true });

  const { declarations, nodes, chapters } = project.pipeline.snapshot;
  const start = foldName(declarations.settings.start);
  if (nodes.has(start)) select({ node: start }, "shell");
  else if (chapters[0]) select({ file: chapters[0].file, line: chapters[0].lines[0] ?? 1 }, "shell");

  for (const part of parts) attempt(() => part.start?.(project));
  return <Shell />;
}
