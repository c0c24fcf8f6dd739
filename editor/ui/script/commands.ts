import { ArrowLeft, Pencil, SpellCheck, TextSearch, Wrench } from "lucide-react";
import type { Named } from "#edits";
import { showPanel, type Command } from "../state/index.ts";
import { chosenName, getOpenScript } from "./caret.ts";
import { goBack, goToDefinition, renameNamed, showUses, useWayBack } from "./names.ts";
import { toggleSpelling } from "./spelling/switch.ts";

function onName(command: Omit<Command, "run">, run: (named: Named) => unknown): Command {
  return {
    group: "Script",
    handlesOwnKey: true,
    enabled: () => chosenName() !== undefined,
    run: () => run(chosenName()!),
    ...command,
  };
}

/** The palette's way to one of Monaco's actions, which has its own key. */
function inScript(action: string, command: Omit<Command, "run">): Command {
  function run(): void {
    showPanel("script");
    getOpenScript()?.runAction(action);
  }
  return {
    group: "Script",
    handlesOwnKey: true,
    enabled: () => getOpenScript() !== undefined,
    run,
    ...command,
  };
}

export const SCRIPT_COMMANDS: Command[] = [
  onName(
    {
      id: "rename",
      edits: true,
      scope: "map",
      handlesOwnKey: false,
      title: "Rename everywhere…",
      icon: Pencil,
      shortcut: "F2",
    },
    renameNamed,
  ),
  onName({ id: "script.definition", title: "Go to the definition", shortcut: "F12" }, goToDefinition),
  onName({ id: "script.uses", title: "Find uses", icon: TextSearch, shortcut: "Shift+F12" }, showUses),
  {
    id: "script.back",
    title: "Go back from the definition",
    group: "Script",
    icon: ArrowLeft,
    shortcut: "Alt+F12",
    enabled: () => useWayBack.getState().length > 0,
    run: goBack,
  },
  inScript("editor.action.quickFix", {
    id: "script.fix",
    edits: true,
    title: "Fix this problem…",
    icon: Wrench,
    shortcut: "Mod+.",
  }),
  inScript("editor.action.triggerSuggest", {
    id: "script.complete",
    title: "Suggest what comes next",
    shortcut: "Mod+I",
  }),
  inScript("editor.action.showHover", { id: "script.explain", title: "Explain the word at the caret" }),
  inScript("actions.find", { id: "script.find", title: "Find in this file", shortcut: "Mod+F" }),
  inScript("editor.action.commentLine", {
    id: "script.comment",
    edits: true,
    title: "Comment lines out or in",
    shortcut: "Mod+/",
  }),
  inScript("editor.toggleFold", { id: "script.fold", title: "Fold or unfold at the caret" }),
  inScript("editor.foldAll", { id: "script.fold-all", title: "Fold every scene" }),
  inScript("editor.unfoldAll", { id: "script.unfold-all", title: "Unfold everything" }),
  {
    id: "script.spelling",
    title: "Turn the spell check on or off",
    group: "Script",
    icon: SpellCheck,
    run: toggleSpelling,
  },
];
