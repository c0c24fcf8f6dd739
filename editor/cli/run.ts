import { Command, CommanderError } from "commander";
import { LimitError, messageOf } from "#schemas";
import { version } from "../../package.json";
import { causeOf } from "../server/file-errors.ts";
import { colors } from "./colors.ts";
import { addCommands } from "./commands.ts";
import { clearProgress } from "./progress.ts";
import type { ProjectErrors } from "./project.ts";
import { diagnosticJson, printJson, printable } from "./report.ts";

const USAGE_ERROR = 2;

function isProjectErrors(error: unknown): error is ProjectErrors {
  return error instanceof Error && "diagnostics" in error && "report" in error;
}

/** The system's own messages start with a code and the name of a call. */
function describe(error: unknown): string {
  const isAboutFile = error instanceof Error && "syscall" in error && "path" in error;
  return isAboutFile ? `${String(error.path)}: ${causeOf(error)}` : messageOf(error);
}

function reportFailure(error: unknown, json: boolean): void {
  clearProgress();
  const message = describe(error);
  const diagnostics = isProjectErrors(error) ? error.diagnostics : [];
  const code = error instanceof LimitError ? "limit" : undefined;
  if (json) printJson({ type: "error", code, message, diagnostics: diagnostics.map(diagnosticJson) });
  console.error(
    `${isProjectErrors(error) ? error.report : ""}${colors.red(printable(code ? `${code}: ${message}` : message))}`,
  );
  process.exitCode = 1;
}

/** Runs the command that the arguments name, and sets the exit status. It prints no stack trace. */
export async function runCommand(args: string[], before?: () => Promise<void>): Promise<void> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may stop before the output does, and that is no failure.
    if (error.code !== "EPIPE") reportFailure(`The output could not be written. ${causeOf(error)}`, false);
    process.exit();
  });
  const program = new Command("scenewright")
    .description("An IDE for visual novels and dating sims.")
    .version(version)
    .exitOverride();
  addCommands(program);
  try {
    await before?.();
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : USAGE_ERROR;
    else reportFailure(error, args.includes("--json"));
  }
}
