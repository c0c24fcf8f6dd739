import type { ReactNode } from "react";
import { Dialog, Shortcut, showDialog } from "../kit/index.ts";
import { getCommands, shortcutsOf } from "../state/index.ts";
import styles from "./shortcuts.module.css";

function Shortcuts({ close }: { close: () => void }): ReactNode {
  const commands = getCommands().filter((command) => command.shortcut);
  const groups = [...new Set(commands.map((command) => command.group))];
  return (
    <Dialog
      title="Keyboard shortcuts"
      description="Every other command is in the command palette."
      width={820}
      onClose={close}
    >
      <div className={styles.sheet} tabIndex={0} role="group" aria-label="Shortcuts">
        <div className={styles.columns}>
          {groups.map((group) => (
            <section key={group ?? ""}>
              <h3>{group ?? "Other"}</h3>
              <dl>
                {commands
                  .filter((command) => command.group === group)
                  .map((command) => (
                    <div key={command.id}>
                      <dt>{command.title.replace(/…$/, "")}</dt>
                      <dd>
                        <Shortcut keys={shortcutsOf(command)[0]!} />
                      </dd>
                    </div>
                  ))}
              </dl>
            </section>
          ))}
        </div>
      </div>
    </Dialog>
  );
}

export function showShortcuts(): Promise<void> {
  return showDialog((close) => <Shortcuts close={() => close()} />);
}
