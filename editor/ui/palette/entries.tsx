import { FileText } from "lucide-react";
import type { ReactNode } from "react";
import { chapterName } from "#edits";
import { KindIcon, Shortcut } from "../kit/index.ts";
import { getCommands, getProject, getSnapshot, isEnabled, reveal, shortcutsOf } from "../state/index.ts";
import { simplify, type Searchable } from "./rank.ts";

export interface Entry extends Searchable {
  id: string;
  title: string;
  /** Made only for the entries that are shown. */
  decorate: () => { icon?: ReactNode; note?: string; end?: ReactNode };
  run: () => unknown;
}

export function commandEntries(): Entry[] {
  return getCommands()
    .filter((command) => isEnabled(command) && command.id !== "palette.open")
    .map((command) => ({
      id: `command ${command.id}`,
      title: command.title,
      // A panel is also found by its name alone, ahead of a file that starts with it.
      keys: [
        command.title,
        command.title.replace(/^Go to /, ""),
        `${command.title} ${command.group ?? ""}`,
      ].map(simplify),
      run: command.run,
      decorate() {
        const [keys] = shortcutsOf(command);
        return {
          icon: command.icon && <command.icon size={14} aria-hidden />,
          note: command.group === "Go to" ? undefined : command.group,
          end: keys && <Shortcut keys={keys} />,
        };
      },
    }));
}

export function nodeEntries(): Entry[] {
  const snapshot = getSnapshot();
  return [...snapshot.nodes.values()].map(({ id, name, title, kind }) => ({
    id: `node ${id}`,
    title: name,
    keys: title ? [simplify(name), simplify(title)] : [simplify(name)],
    run: () => reveal({ node: id }, "palette", { focus: true }),
    decorate: () => ({
      icon: <KindIcon kind={kind} />,
      note: title,
      end: chapterName(snapshot.placeOf(id)?.file ?? ""),
    }),
  }));
}

export function fileEntries(): Entry[] {
  return [...getProject().workspace.files().texts.keys()].sort().map((file) => ({
    id: `file ${file}`,
    title: file,
    keys: [simplify(file)],
    run: () => reveal({ file, line: 1 }, "palette", { focus: true }),
    decorate: () => ({ icon: <FileText size={14} aria-hidden /> }),
  }));
}
