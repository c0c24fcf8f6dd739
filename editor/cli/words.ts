import type { Command } from "commander";

export function addWordsCommands(program: Command): void {
  const words = program.command("words").description("Import, export and score a project's words.");
  const command = (usage: string, description: string): Command =>
    words.command(usage).description(description).option("--json", "print JSON only");

  command("import <dir> <file>", "Add or update words from a CSV, TSV, xlsx or JSON file.")
    .option("--pack <name>", "the pack for new words that name none")
    .option("--clear-empty", "clear a value where the file's cell is empty")
    .option("--dry-run", "only show what would change")
    .action(async (dir, file, options) =>
      (await import("./words-import.ts")).importCommand(dir, file, options),
    );

  command("export <dir>", "Print the words, or write them to a file.")
    .option("--out <file>", "a file that ends in .csv, .tsv, .xlsx or .json")
    .action(async (dir, options) => (await import("./words-export.ts")).exportCommand(dir, options));

  command("score <dir>", "Score a poem for each character.")
    .option("--words <list>", "the poem's words, in order, with commas between them")
    .option("--puzzle <name>", "score on the scale of this puzzle's pool")
    .option("--explain", "show where each point comes from")
    .action(async (dir, options) => (await import("./words-score.ts")).scoreCommand(dir, options));
}
