import type { Command } from "commander";

export function addStringsCommands(program: Command): void {
  const strings = program.command("strings").description("Send a story to translators, and take it back.");
  const command = (usage: string, description: string): Command =>
    strings
      .command(usage)
      .description(description)
      .requiredOption("--locale <language>", "the language of the translation, such as ja or pt-BR")
      .option("--json", "print JSON only");

  command("export <dir>", "Write every text of the story to a file for a translator.")
    .requiredOption("--out <file>", "a file that ends in .csv, .tsv, .xlsx or .xlf")
    .action(async (dir, options) => (await import("./strings-export.ts")).exportCommand(dir, options));

  command("import <dir> <file>", "Add or update translations from a CSV, TSV, xlsx or XLIFF file.").action(
    async (dir, file, options) => (await import("./strings-import.ts")).importCommand(dir, file, options),
  );
}
