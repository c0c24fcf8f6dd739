import { foldName } from "#schemas";
import type { SaveData, StageState } from "#schemas";
import { createRenamer, plainText, restoreRun, saveRun, type Story } from "#vm";
import { extendBacklog, listBacklog, type BacklogLink } from "./backlog.ts";
import { entryStagesOf, restoreEntryStages } from "./entry-stages.ts";
import { seal, unseal } from "./envelope.ts";
import { Game } from "./game.ts";
import { mendStage } from "./mend-stage.ts";
import { backlogBefore, settle, type Moment } from "./moment.ts";
import { pastWaits } from "./moves.ts";
import { isSave } from "./save-shape.ts";
import type { Message } from "./strings.ts";

const KIND = "scenewright-save";
const SAVE_FORMAT = 2;

/** In bytes. A larger file is refused without being read. */
export const SAVE_SIZE_LIMIT = 16 * 1024 * 1024;

const SAVED_BACKLOG = 50;

/** Why a save was not loaded, in the player's words. */
export type Refusal = Message;

/** `exact` is false when the saved line is gone, and the game resumes at the start of a node. */
export type Loaded = { game: Game; exact: boolean } | { refusal: Refusal };

export function saveDataOf(present: Moment, savedAt: number): SaveData {
  const moment = pastWaits(present);
  const { id, title } = moment.story.program;
  return {
    game: { id, title },
    savedAt,
    caption: plainText(moment.backlog?.entry.spans ?? []).slice(0, 200),
    run: saveRun(moment.run),
    stage: moment.stage,
    entryStages: entryStagesOf(moment.run),
    backlog: listBacklog(backlogBefore(moment), SAVED_BACKLOG).map((link) => link.entry),
    ...(moment.draft && { draft: moment.draft }),
  };
}

export function saveGame(moment: Moment, savedAt: number): string {
  return seal(KIND, SAVE_FORMAT, saveDataOf(moment, savedAt));
}

export function openSave(text: string): { save: SaveData } | { refusal: Refusal } {
  const opened = unseal<SaveData>(KIND, SAVE_FORMAT, text);
  if ("data" in opened && isSave(opened.data)) return { save: opened.data };
  return {
    refusal: { key: "problem" in opened && opened.problem === "too-new" ? "saveTooNew" : "saveDamaged" },
  };
}

export function resumeSave(story: Story, save: SaveData): { moment: Moment; exact: boolean } | undefined {
  const restored = restoreRun(story, save.run);
  if (restored.resumed === "never") return undefined;

  const rename = createRenamer(story.program, save.run);
  const presentId = (id: string): string => foldName(rename("character", id));
  const presentKey = (key: string | null): string | null => key && rename("asset", key);
  const renamed = (stage: StageState): StageState => ({
    ...stage,
    background: presentKey(stage.background),
    picture: presentKey(stage.picture),
    music: presentKey(stage.music),
    ambience: presentKey(stage.ambience),
    actors: stage.actors.map((actor) => ({ ...actor, id: presentId(actor.id) })),
  });
  const { run } = restored;
  const entryStages = save.entryStages.map(renamed);
  restoreEntryStages(run, entryStages);
  const saved = (restored.resumed === "at-node-start" && entryStages[restored.depth]) || renamed(save.stage);
  const stage = mendStage(saved, run);

  let backlog: BacklogLink | undefined;
  for (const entry of save.backlog)
    backlog = extendBacklog(backlog, { ...entry, speaker: entry.speaker && presentId(entry.speaker) }, -1);
  const moment = settle(
    { story, run, stage, turn: 0, backlog, trail: undefined, draft: save.draft },
    run.current(),
  );
  return { moment, exact: restored.resumed === "exactly" };
}

/** Loads a save into a story that may have changed since. It never throws. */
export function loadGame(story: Story, text: string): Loaded {
  const opened = openSave(text);
  if ("refusal" in opened) return opened;
  const { save } = opened;
  if (save.game.id !== story.program.id)
    return { refusal: { key: "saveOtherGame", values: { title: save.game.title } } };
  const resumed = resumeSave(story, save);
  if (!resumed) return { refusal: { key: "saveSceneGone" } };
  const origin = { begin: (version: Story) => resumeSave(version, save)?.moment };
  return { game: new Game(origin, resumed.moment), exact: resumed.exact };
}
