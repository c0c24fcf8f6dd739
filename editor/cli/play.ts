import { once } from "node:events";
import { createInterface } from "node:readline/promises";
import { Game, passingInput } from "#game";
import { hasNewGamePlus } from "#schemas";
import { Story } from "#vm";
import type { StoryEvent } from "#vm";
import { inLanguage } from "#compiler";
import type { CompiledProject } from "#compiler";
import { colors } from "./colors.ts";
import { ProjectErrors, loadValidProject } from "./project.ts";
import { count, printable } from "./report.ts";
import { readSave, writeSave } from "./save-files.ts";
import { eventJson, eventText, optionsOf } from "./transcript.ts";

export interface PlayOptions {
  /** Counted from 1. */
  choose?: number[];
  seed: number;
  json?: boolean;
  save?: string;
  load?: string;
  locale?: string;
}

const WRITE_SIZE = 2 ** 20;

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

/** Prints the story up to the next thing that needs a decision, or to its end, and returns that. */
async function printStretch(game: Game, json: boolean | undefined, isLast: boolean): Promise<StoryEvent> {
  // A write for each line would be most of the time taken.
  let output = "";
  const print = (event: StoryEvent): void => {
    const { story, run } = game.moment;
    const line = json ? JSON.stringify(eventJson(event)) : eventText(event, story, run);
    if (line !== undefined) output += `${line}\n`;
  };
  const flush = async (): Promise<void> => {
    // What a pipe has yet to take would pile up in memory.
    if (!process.stdout.write(output)) await once(process.stdout, "drain");
    output = "";
  };
  for (;;) {
    const { prompt } = game.moment;
    if (prompt.type !== "wait") print(prompt);
    if (output.length >= WRITE_SIZE) await flush();
    const input = passingInput(game.moment);
    if (input) game.act(input);
    if (input || prompt.type === "wait") continue;
    if (prompt.type === "ending" && isLast) print({ type: "end", place: prompt.place });
    await flush();
    return prompt;
  }
}

export async function playCommand(
  folder: string,
  { choose, seed, json, save, load, locale }: PlayOptions,
): Promise<void> {
  const project = await loadValidProject(folder);
  const story = new Story(inLanguage(project, locale));
  const game = load === undefined ? Game.start(story, { seed }) : await readSave(load, story, json);
  const isInteractive = !json && !choose && process.stdin.isTTY;

  for (let made = 0; ; made++) {
    const event = await printStretch(
      game,
      json,
      choose?.[made] === undefined || !hasNewGamePlus(story.program),
    );
    if (event.type === "error") throw stoppedBy(event, project);
    const nextSeed = event.type === "ending" ? choose?.[made] : undefined;
    if (nextSeed !== undefined && game.act({ type: "choose", index: nextSeed - 1 })) {
      if (!json) process.stdout.write(`\n${colors.yellow("> New Game+")}\n\n`);
      continue;
    }
    const options = optionsOf(event);
    if (!options) break;

    const number = isInteractive ? await askForOption(options.length) : choose?.[made];
    if (number === undefined) break;
    if (!game.act({ type: "choose", index: number - 1 })) {
      throw new Error(
        `Number ${made + 1} of --choose is ${number}, but that choice has ${count(options.length, "option")}.`,
      );
    }
    if (!json) process.stdout.write(`${colors.yellow(`> ${printable(options[number - 1]!)}`)}\n\n`);
  }
  if (save !== undefined) await writeSave(save, game.moment);
}
