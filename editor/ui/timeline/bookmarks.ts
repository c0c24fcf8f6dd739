import { Bookmark, BookmarkPlus, Trash2 } from "lucide-react";
import { comparePaths, isBookmarkFile } from "#schemas";
import { prompt, toast, type MenuItem } from "../kit/index.ts";
import { playFromPlace } from "../preview/play-from-here.ts";
import { playFrom } from "../preview/preview-state.ts";
import { askAnalyst } from "../routes/analyst.ts";
import { deleteRoute, playedSoFar, routeName, saveBookmark } from "../routes/tests/route-files.ts";
import { getProject } from "../state/index.ts";

export function bookmarkFiles(): string[] {
  return [...getProject().workspace.files().texts.keys()].filter(isBookmarkFile).sort(comparePaths);
}

export async function addBookmark(): Promise<void> {
  const start = playedSoFar();
  const name = await prompt({
    title: "Bookmark this moment",
    message: "The bookmark keeps the choices that led here, and makes them again in the story as it then is.",
    label: "Name",
    action: "Add the bookmark",
    validate: (typed) => (typed.length > 60 ? "A name can have at most 60 characters." : undefined),
  });
  if (name) await saveBookmark(name, start);
}

export async function openBookmark(file: string): Promise<void> {
  const text = getProject().workspace.text(file) ?? "";
  const { start, failure, aim } = await askAnalyst((session) => session.replay(file, text));
  if (!failure) return playFrom(start);
  if (!aim) throw new Error(`The bookmark "${routeName(file)}" cannot be opened. ${failure.message}`);
  toast(
    `The bookmark's choices no longer lead there, so the preview takes another route. ${failure.message}`,
  );
  await playFromPlace(aim);
}

export function bookmarkMenu(): MenuItem[] {
  const files = bookmarkFiles();
  const itemsThat = (act: (file: string) => Promise<void>): MenuItem[] =>
    files.map((file) => ({ label: routeName(file), icon: Bookmark, run: () => act(file) }));
  const add = { label: "Bookmark this moment…", icon: BookmarkPlus, run: addBookmark };
  if (files.length === 0) return [add];
  return [
    ...itemsThat(openBookmark),
    "separator",
    add,
    { label: "Delete a bookmark", icon: Trash2, items: itemsThat(deleteRoute) },
  ];
}
