import { Scale, Table } from "lucide-react";
import { lazyPanel, showPanel } from "#ui";
import type { Command, EditorPart } from "#ui";

type Actions = typeof import("./actions.ts");

function command(id: string, title: string, act: (actions: Actions) => Promise<void>): Command {
  async function run(): Promise<void> {
    showPanel("words");
    await act(await import("./actions.ts"));
  }
  return { id: `words.${id}`, title, group: "Words", edits: !id.startsWith("export"), run };
}

export const poetryPart: EditorPart = {
  panels: [
    {
      area: "view",
      id: "words",
      title: "Words",
      icon: Table,
      order: 20,
      component: lazyPanel(async () => (await import("./words-view.tsx")).WordsView),
      opens: (file) => /^(?!locales\/).*\.csv$/i.test(file),
    },
    {
      area: "side",
      id: "balance",
      title: "Balance",
      icon: Scale,
      order: 30,
      component: lazyPanel(async () => (await import("./balance/balance-view.tsx")).BalanceView),
    },
  ],
  commands: [
    {
      id: "words.add-starter",
      title: "Add the starter words",
      group: "Words",
      edits: true,
      run: async () => (await import("./actions.ts")).startWithWords(),
    },
    command("import", "Import words…", (actions) => actions.importWords()),
    command("export-xlsx", "Export all words for Excel", (actions) => actions.exportWords("xlsx")),
    command("export-csv", "Export all words as CSV", (actions) => actions.exportWords("csv")),
    command("add-tag", "Add a tag…", (actions) => actions.askToAddTag()),
    command("add-pack", "Add a word pack…", (actions) => actions.askToAddPack()),
    command("add-table", "Add a table…", (actions) => actions.askToAddTable()),
  ],
};
