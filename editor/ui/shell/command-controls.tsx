import type { ReactNode } from "react";
import { IconButton, type MenuAction } from "../kit/index.ts";
import { getCommands, canEdit, isEnabled, runCommand, shortcutsOf } from "../state/index.ts";

/** The menu items for those of the commands that exist and are enabled. */
export function menuItemsFor(...ids: string[]): MenuAction[] {
  return ids
    .flatMap((id) => getCommands().filter((command) => command.id === id && isEnabled(command)))
    .map((command) => ({
      label: command.title,
      icon: command.icon,
      shortcut: shortcutsOf(command)[0],
      run: () => runCommand(command.id),
    }));
}

export function CommandButton({
  id,
  ...rest
}: {
  id: string;
  size?: "small";
  disabled?: boolean;
  pressed?: boolean;
}): ReactNode {
  const command = getCommands().find((candidate) => candidate.id === id);
  if (!command?.icon || (command.edits && !canEdit())) return null;
  return (
    <IconButton
      icon={command.icon}
      label={command.title}
      shortcut={shortcutsOf(command)[0]}
      onClick={() => runCommand(id)}
      {...rest}
    />
  );
}
