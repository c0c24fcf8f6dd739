import type { Command } from "commander";
import { collect, numberList, refuseEmptyPaths, wholeNumber } from "./flags.ts";
import { addStringsCommands } from "./strings.ts";
import { addWordsCommands } from "./words.ts";

// Each command's code loads only when it runs, so that `check` does not wait for the server's.

export function addCommands(program: Command): void {
  const command = (usage: string, description: string): Command =>
    program.command(usage).description(description).option("--json", "print JSON only");

  program
    .option("--plugin <file>", "load a third-party plugin; may be repeated", collect)
    .configureHelp({ showGlobalOptions: true })
    .hook("preAction", (_, action) => refuseEmptyPaths(action))
    .hook("preAction", async (_, action) => {
      const { plugin } = program.opts<{ plugin?: string[] }>();
      if (!plugin) return;
      const { addPlugins, readPluginSources } = await import("./plugins.ts");
      // A server runs no plugin itself: its pages do.
      if (["open", "serve"].includes(action.name()))
        action.setOptionValue("plugins", readPluginSources(plugin));
      else await addPlugins(plugin);
    });

  command("new <dir>", "Make a project. It never overwrites.")
    .option("--template <name>", "what to start from")
    .action(async (dir, options) => (await import("./new.ts")).newCommand(dir, options));

  program
    .command("open <dir>")
    .description("Open a project in the editor.")
    .option("--port <number>", "the port to listen on; 0 picks a free one", wholeNumber("--port", 0, 65_535))
    .option("--no-browser", "only print the address")
    .action(async (dir, options) => (await import("./open.ts")).openCommand(dir, options));

  program
    .command("serve <dir>")
    .description("Host the projects in a folder for a team.")
    .option("--port <number>", "the port to listen on; 0 picks a free one", wholeNumber("--port", 0, 65_535))
    .option("--redis <url>", "share the load with other servers on this folder")
    .option("--public-url <url>", "the https address at which a proxy offers the server")
    .option("--host <address>", "listen on this address and not on loopback")
    .option("--reset-owner", "revoke the owner's earlier links")
    .action(async (dir, options) => (await import("./serve.ts")).serveCommand(dir, options));

  command("check <dir>", "Validate every file.")
    .option("--target <name>", "also check this target's limits")
    .option("--saves <old-build>", "list where saves from an earlier web export would not resume exactly")
    .action(async (dir, options) => (await import("./check.ts")).checkCommand(dir, options));

  command("play <dir>", "Play in the terminal.")
    .option("--choose <numbers>", "the options to take, such as 1,2", numberList("--choose"))
    .option("--seed <number>", "the seed of the dice", wholeNumber("--seed"), 1)
    .option("--save <file>", "store the moment where play stops")
    .option("--load <file>", "go on from a save")
    .option("--locale <language>", "play a translation, such as ja, or pseudo")
    .action(async (dir, options) => (await import("./play.ts")).playCommand(dir, options));

  command("routes <dir>", "Show which endings and dates a player can reach.")
    .option("--budget <choices>", "the most choices to try before giving up", wholeNumber("--budget", 1))
    .action(async (dir, options) => (await import("./routes.ts")).routesCommand(dir, options));

  command("simulate <dir>", "Play many times, and count the endings.")
    .option("--runs <number>", "how many playthroughs", wholeNumber("--runs", 1), 1000)
    .option("--seed <number>", "the seed of the dice and the choices", wholeNumber("--seed"), 1)
    .option("--pursue <character>", "take the options that do most for this character")
    .option("--skill <level>", "how well puzzles go: random, novice, casual or expert", "random")
    .option(
      "--playthrough <number>",
      "count this playthrough of New Game+ in a row",
      wholeNumber("--playthrough", 1),
      1,
    )
    .option("--figures", "also give play time, stats over time, draws and visits")
    .action(async (dir, options) => (await import("./simulate.ts")).simulateCommand(dir, options));

  command("test <dir>", "Run the route tests in routes/.")
    .option("--coverage", "list what no test covers")
    .action(async (dir, options) => (await import("./test.ts")).testCommand(dir, options));

  command("audit <dir>", "Hold statuses and the plan against the text, and check the pacing rules.").action(
    async (dir, options) => (await import("./audit.ts")).auditCommand(dir, options),
  );

  command(
    "rename <dir> <kind> <old> <new>",
    "Rename a scene, variable, character, value or expression wherever it is used.",
  ).action(async (dir, kind, from, to, options) =>
    (await import("./rename.ts")).renameCommand(dir, [kind, from, to], options),
  );

  command("diff <dir> [from] [to]", "Review changes between git revisions, snapshots or folders.")
    .option("--list", "list the snapshots")
    .option("--budget <choices>", "the most choices to try for routes", wholeNumber("--budget", 1))
    .action(async (dir, from, to, options) =>
      (await import("./diff.ts")).diffCommand(dir, [from, to], options),
    );

  command("puzzles <dir>", "Print the generated puzzles of a daily challenge or a floor of the tower.")
    .option("--daily <date>", "a date, as YYYY-MM-DD")
    .option("--floor <number>", "a floor, from 1", wholeNumber("--floor", 1))
    .action(async (dir, options) => (await import("./puzzles.ts")).puzzlesCommand(dir, options));

  command("build <dir>", "Export a playable game.")
    .option("--target <name>", "web, msx2, screenplay, recording, map or json", "web")
    .option("--locale <language>", "build in this language alone")
    .requiredOption("--out <dir>", "the folder to write to")
    .action(async (dir, options) => (await import("./build.ts")).buildCommand(dir, options));

  command("import <paths...>", "Convert another tool's story, from files or a folder.")
    .requiredOption("--out <dir>", "the folder of the new project")
    .action(async (paths, options) => (await import("./import.ts")).importCommand(paths, options));

  addStringsCommands(program);
  addWordsCommands(program);
}
