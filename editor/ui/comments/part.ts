import { MessageSquare, MessageSquarePlus } from "lucide-react";
import { lazyPanel, useSelection, type EditorPart } from "../state/index.ts";
import { beginComment, canComment } from "./actions.ts";
import { commentNotes, followThreads } from "./threads.ts";

export const commentsPart: EditorPart = {
  panels: [
    {
      area: "side",
      id: "comments",
      title: "Comments",
      icon: MessageSquare,
      order: 90,
      component: lazyPanel(async () => (await import("./comments.tsx")).Comments),
    },
  ],
  commands: [
    {
      id: "comments.line",
      title: "Comment on this line",
      group: "Comments",
      icon: MessageSquarePlus,
      shortcut: "Mod+Alt+M",
      enabled: canComment,
      run: () => beginComment("line"),
    },
    {
      id: "comments.node",
      title: "Comment on this scene",
      group: "Comments",
      icon: MessageSquarePlus,
      enabled: () => canComment() && useSelection.getState().nodes.length > 0,
      run: () => beginComment("node"),
    },
  ],
  lineCommands: ["comments.line"],
  lineNotes: commentNotes,
  start: followThreads,
};
