import type { LucideIcon } from "lucide-react";
import { attempt, matchesShortcut } from "../kit/index.ts";
import { canEdit } from "./project.ts";

/** Something that the palette offers and a shortcut runs. */
export interface Command {
  /** Such as "map.tidy". */
  id: string;
  /** Starts with a verb: "Tidy the layout". */
  title: string;
  /** Its heading in the palette and in the list of shortcuts, such as "Map". */
  group?: string;
  icon?: LucideIcon;
  /** Such as "Mod+Shift+F", "F2" or "Delete". One without Mod, Alt or an F key is off while typing. */
  shortcut?: string | string[];
  /** A panel's id: the shortcut then works only with the focus in that panel, and never while typing. */
  scope?: string;
  /** The shortcut is only listed, because the panel handles that key itself. */
  handlesOwnKey?: boolean;
  /** It changes the project, so it is not offered to someone who may only read or comment. */
  edits?: boolean;
  enabled?: () => boolean;
  /** If it throws or rejects, the writer is shown the message. */
  run: () => unknown;
}

const commands = new Map<string, Command>();

/** For commands that exist only while a panel does: `useEffect(() => registerCommands([…]), [])`. */
export function registerCommands(added: readonly Command[]): () => void {
  for (const command of added) commands.set(command.id, command);
  return () => {
    for (const command of added) {
      if (commands.get(command.id) === command) commands.delete(command.id);
    }
  };
}

export function getCommands(): Command[] {
  return [...commands.values()];
}

export function isEnabled(command: Command): boolean {
  if (command.edits && !canEdit()) return false;
  return command.enabled?.() ?? true;
}

export function shortcutsOf(command: Command): string[] {
  return [command.shortcut ?? []].flat();
}

export function runCommand(id: string): void {
  const command = commands.get(id);
  if (command && isEnabled(command)) attempt(command.run);
}

const TEXT_FIELD =
  "input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable], [role=textbox]";
/** Fields that edit the project itself. The classes are Monaco's. */
const PROJECT_TEXT = "[data-history=project], .native-edit-context, .inputarea";

function appliesAt(target: Element, command: Command, shortcut: string): boolean {
  const isTyping = target.matches(TEXT_FIELD);
  if (command.scope) return !isTyping && target.closest(`[data-panel-id="${command.scope}"]`) !== null;
  if (!isTyping) return true;
  // A search box or a half-typed name keeps the browser's own undo.
  if (command.id.startsWith("history.")) return target.matches(PROJECT_TEXT);
  return /Mod\+|Alt\+|F\d/.test(shortcut);
}

/** Listens in the capture phase, ahead of Monaco and the grid. */
export function runShortcut(event: KeyboardEvent): void {
  const { target } = event;
  if (event.isComposing || !(target instanceof Element)) return;
  if (target.closest("[role=dialog], [role=menu]")) return;
  const matching = getCommands().filter(
    (command) =>
      !command.handlesOwnKey &&
      shortcutsOf(command).some((keys) => matchesShortcut(event, keys) && appliesAt(target, command, keys)) &&
      isEnabled(command),
  );
  const command = matching.find((candidate) => candidate.scope) ?? matching[0];
  if (!command) return;
  event.preventDefault();
  event.stopPropagation();
  attempt(command.run);
}
