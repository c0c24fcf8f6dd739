import { createInterface } from "node:readline/promises";
import colors from "picocolors";
import { Story } from "#vm";
import type { StoryEvent } from "#vm";
import type { CompiledProject } from "#compiler";
import { ProjectErrors, loadValidProject } from "./project.ts";
import { count, printable } from "./report.ts";
import { eventJson, eventText, optionsOf } from "./transcript.ts";

export interface PlayOptions {
  /** Counted from 1. */
  choose?: number[];
  seed: number;
  json?: boolean;
}

/** Asks at the terminal until the answer is an option's number. Ctrl+C or Ctrl+D gives undefined. */
async function askForOption(options: number): Promise<number | undefined> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const closed = new Promise<undefined>((resolve) => terminal.once("close", () => resolve(undefined)));
  try {
    for (;;) {
      const answer = await Promise.race([
        terminal.question(`Choose 1–${options}: `).catch(() => undefined),
        closed,
      ]);
      const number = Number(answer);
      if (answer === undefined) return undefined;
      if (Number.isInteger(number) && number >= 1 && number <= options) return number;
    }
  } finally {
    terminal.close();
  }
}

function stoppedBy(
  { code, message, place }: StoryEvent & { type: "error" },
  project: CompiledProject,
): Error {
  return new ProjectErrors(
    [{ code, message, severity: "error", fixes: [], ...project.placeOf(place.node, place.at) }],
    project.files,
  );
}

export async function playCommand(folder: string, { choose, seed, json }: PlayOptions): Promise<void> {
  const project = await loadValidProject(folder);
  const story = new Story(project.program);
  const run = story.start({ seed });
  const isInteractive = !json && !choose && process.stdin.isTTY;
  let made = 0;
  // One write for each stretch between choices, because a write for each line is most of the time taken.
  let output = "";
  const flush = (): void => {
    process.stdout.write(output);
    output = "";
  };

  for (;;) {
    const event = run.next();
    const line = json ? JSON.stringify(eventJson(event)) : eventText(event, story, run);
    if (line !== undefined) output += `${line}\n`;
    const options = optionsOf(event);
    if (!options && event.type !== "end" && event.type !== "error") continue;
    flush();
    if (event.type === "error") throw stoppedBy(event, project);
    if (!options) return;

    const number = isInteractive ? await askForOption(options.length) : choose?.[made];
    made++;
    if (number === undefined) return;
    if (number < 1 || number > options.length) {
      throw new Error(
        `Number ${made} of --choose is ${number}, but that choice has ${count(options.length, "option")}.`,
      );
    }
    if (!json) output += `${colors.yellow(`> ${printable(options[number - 1]!)}`)}\n\n`;
    run.choose(number - 1);
  }
}
