import { Bookmark, BookmarkPlus, CircleDot, History } from "lucide-react";
import { routeName } from "../routes/tests/route-files.ts";
import { lazyPanel, registerCommands, type EditorPart, type Project } from "../state/index.ts";
import { addBookmark, bookmarkFiles, openBookmark } from "./bookmarks.ts";
import { followPreview } from "./state.ts";

function offerBookmarks(): () => void {
  return registerCommands(
    bookmarkFiles().map((file) => ({
      id: `bookmark.${file}`,
      title: `Play from the bookmark "${routeName(file)}"`,
      group: "Preview",
      icon: Bookmark,
      run: () => openBookmark(file),
    })),
  );
}

function start({ workspace }: Project): void {
  followPreview();
  let withdraw = offerBookmarks();
  workspace.onChange((events) => {
    if (events.every(({ kind }) => kind === "edited")) return;
    withdraw();
    withdraw = offerBookmarks();
  });
}

export const timelinePart: EditorPart = {
  panels: [
    {
      area: "side",
      id: "timeline",
      title: "Timeline",
      icon: History,
      order: 30,
      component: lazyPanel(async () => (await import("./timeline-panel.tsx")).TimelinePanel),
    },
  ],
  commands: [
    {
      id: "bookmark.add",
      title: "Bookmark this moment of the preview",
      group: "Preview",
      icon: BookmarkPlus,
      run: addBookmark,
    },
    {
      id: "routes.record",
      edits: true,
      title: "Record a route test from the preview",
      group: "Routes",
      icon: CircleDot,
      run: async () => (await import("../routes/tests/record-dialog.tsx")).recordTest(),
    },
  ],
  start,
};
