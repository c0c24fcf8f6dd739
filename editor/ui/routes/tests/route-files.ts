import { freeName } from "#edits";
import { toName } from "#language";
import { BOOKMARKS_FOLDER, ROUTES_FOLDER, foldName, type PreviewStart } from "#schemas";
import { toast } from "../../kit/index.ts";
import { usePreview } from "../../preview/preview-state.ts";
import { applyGesture, getProject, reveal } from "../../state/index.ts";
import { askAnalyst } from "../analyst.ts";
import { ORIGIN } from "../state.ts";

/** "routes/Luna_says_yes.yaml" is "Luna says yes". */
export function routeName(file: string): string {
  return file.replaceAll(/^routes\/(bookmarks\/)?|\.ya?ml$/gi, "").replaceAll("_", " ");
}

/** What has been played in the preview. It throws if that is not a route which a player could take again. */
export function playedSoFar(): PreviewStart {
  const { position } = usePreview.getState();
  if (!position) throw new Error("Play in the preview first.");
  if (!position.moves || position.standing === "detached")
    throw new Error(
      "The preview did not get here by a route that can be played again. Restart it, or use Play from here.",
    );
  const { seed, node, to } = position.start;
  return { seed, node, moves: position.moves, to };
}

async function writeRoute(
  folder: string,
  name: string,
  start: PreviewStart,
  expectations: string[],
): Promise<string> {
  const text = await askAnalyst((session) => session.record(start, expectations));
  let file = "";
  await applyGesture(async ({ files }) => {
    const taken = new Set([...files.texts.keys(), ...(files.unreadable?.keys() ?? [])].map(foldName));
    file = `${folder}${freeName(toName(name), (id) => taken.has(`${folder}${id}.yaml`))}.yaml`;
    // With its lines' ids on record, the route outlives their rewording in any editor.
    return [{ kind: "create", file, text }, ...(await getProject().pipeline.ask("recordIds", undefined))];
  });
  return file;
}

export async function saveTest(name: string, start: PreviewStart, expectations: string[]): Promise<void> {
  const file = await writeRoute(ROUTES_FOLDER, name, start, expectations);
  toast(`Saved as ${file}.`, {
    tone: "success",
    action: { label: "Open", run: () => reveal({ file }, ORIGIN) },
  });
}

export function saveBookmark(name: string, start: PreviewStart): Promise<string> {
  return writeRoute(BOOKMARKS_FOLDER, name, start, []);
}

export async function deleteRoute(file: string): Promise<void> {
  await applyGesture(() => [{ kind: "remove", file }]);
  toast(`Deleted "${routeName(file)}". Undo brings it back.`);
}
