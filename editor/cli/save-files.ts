import { readFile, stat } from "node:fs/promises";
import { LimitError } from "#schemas";
import { SAVE_SIZE_LIMIT, formatMessage, loadGame, openSave, saveGame } from "#game";
import type { Game, Moment } from "#game";
import type { Story } from "#vm";
import { writeAtomically } from "../server/write-file.ts";
import { colors } from "./colors.ts";

/** Undefined if there is no such file. */
async function readSaveText(file: string): Promise<string | undefined> {
  const found = await stat(file).catch(() => undefined);
  if (!found) return undefined;
  if (!found.isFile()) throw new Error(`${file} is not a file.`);
  if (found.size > SAVE_SIZE_LIMIT) throw new LimitError(`${file} is too large to be a save.`);
  return readFile(file, "utf8");
}

export async function readSave(file: string, story: Story, json: boolean | undefined): Promise<Game> {
  const text = await readSaveText(file);
  if (text === undefined) throw new Error(`There is no save at ${file}.`);
  const loaded = loadGame(story, text);
  if ("refusal" in loaded) throw new Error(`${file}: ${formatMessage(loaded.refusal)}`);
  if (!loaded.exact) {
    const message = formatMessage({ key: "resumedEarlier" });
    if (json) console.log(JSON.stringify({ type: "notice", message }));
    console.error(colors.yellow(message));
  }
  return loaded.game;
}

/** It replaces an earlier save, and no other file. */
export async function writeSave(file: string, moment: Moment): Promise<void> {
  const present = await readSaveText(file);
  const opened = present ? openSave(present) : undefined;
  if (opened && "refusal" in opened) {
    throw new Error(`${file}: ${formatMessage(opened.refusal)} Give --save another name.`);
  }
  writeAtomically(file, `${saveGame(moment, Date.now())}\n`);
}
