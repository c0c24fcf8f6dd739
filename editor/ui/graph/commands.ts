import {
  AlignStartHorizontal,
  AlignStartVertical,
  ClipboardPaste,
  Copy,
  CopyPlus,
  FolderInput,
  House,
  ListFilter,
  Maximize,
  PenLine,
  Scissors,
  Spline,
  StickyNote,
  Trash2,
  Unlink,
  WandSparkles,
  ZoomIn,
  ZoomOut,
} from "lucide-react";
import { ENDINGS_HUB, changeKind, setNote } from "#edits";
import { NODE_KINDS } from "#language";
import { KIND_ICONS } from "../kit/index.ts";
import { applyGesture, showPanel, type Command } from "../state/index.ts";
import { askForNote, askToAddNode } from "./actions/add.ts";
import { align, askToMoveToChapter, tidy } from "./actions/arrange.ts";
import { copy, cut, duplicate, pasteFromMenu } from "./actions/clipboard.ts";
import { askToConnect, askToDisconnect, removeLink } from "./actions/connect.tsx";
import { askToDelete } from "./actions/delete.tsx";
import { fit, keepingFocus, showStart, zoomBy } from "./camera.ts";
import { askForFilter } from "./filter-choices.ts";
import { clearFilter, isFiltering, passesFilter, useFilter } from "./filter.ts";
import { boundsOf } from "./model/geometry.ts";
import type { Item } from "./model/items.ts";
import { pick } from "./picker.tsx";
import { openInScript } from "./pointer.ts";
import { graph, selectItems, selectedItems, selectedNodes, useMap } from "./store.ts";

const ZOOM_STEP = 1.5;

const first = (): Item => selectedItems()[0]!;
const chosenLink = (): ReturnType<typeof useMap.getState>["link"] => useMap.getState().link;
const hasNodes = (): boolean => selectedNodes().length > 0;
const hasOne = (): boolean => selectedItems().length === 1;
const hasOneNode = (): boolean => hasOne() && hasNodes();
const hasSeveral = (): boolean => selectedItems().length > 1;
const hasNotes = (): boolean => hasOneNode() && first().face!.summary.notes.length > 0;
const withArticle = (kind: string): string => `${kind === "ending" ? "an" : "a"} ${kind}`;

async function withNote(act: (id: string, index: number) => Promise<void>): Promise<void> {
  const { id, face } = first();
  const notes = face!.summary.notes.map((title, value) => ({ title, value }));
  const note = notes.length > 1 ? await pick("Which note?", notes) : notes[0];
  if (note) await act(id, note.value);
}

const EDITING: Command[] = [
  ...NODE_KINDS.map((kind) => ({
    id: `map.add-${kind}`,
    edits: true,
    title: `Add ${withArticle(kind)}…`,
    icon: KIND_ICONS[kind],
    shortcut: kind === "scene" ? "N" : undefined,
    run: () => askToAddNode(kind),
  })),
  ...NODE_KINDS.map((kind) => ({
    id: `map.make-${kind}`,
    edits: true,
    title: `Change into ${withArticle(kind)}`,
    icon: KIND_ICONS[kind],
    enabled: () => selectedItems().some((item) => item.face && item.kind !== kind),
    run: () => applyGesture((story) => changeKind(story, selectedNodes(), kind)),
  })),
  {
    id: "map.open",
    title: "Write in this scene",
    icon: PenLine,
    shortcut: "Enter",
    handlesOwnKey: true,
    enabled: hasOneNode,
    run: () => openInScript(first().id),
  },
  {
    id: "map.connect",
    edits: true,
    title: "Connect to…",
    icon: Spline,
    shortcut: "C",
    enabled: () => hasOne() && first().id !== ENDINGS_HUB,
    run: () => askToConnect(first(), chosenLink()),
  },
  {
    id: "map.disconnect",
    edits: true,
    title: "Disconnect…",
    icon: Unlink,
    shortcut: "D",
    enabled: () => hasOne() && first().links.length > 0 && first().id !== ENDINGS_HUB,
    run: () => askToDisconnect(first()),
  },
  {
    id: "map.delete",
    edits: true,
    title: "Delete from the story",
    icon: Trash2,
    shortcut: ["Delete", "Backspace"],
    enabled: () => hasNodes() || chosenLink() !== undefined,
    run: () => (chosenLink() ? removeLink(chosenLink()!) : askToDelete(selectedNodes())),
  },
  {
    id: "map.move",
    edits: true,
    title: "Move to another chapter…",
    icon: FolderInput,
    shortcut: "M",
    enabled: () => hasNodes() && graph.groups.length > 1,
    run: askToMoveToChapter,
  },
  {
    id: "map.add-note",
    edits: true,
    title: "Add a note…",
    icon: StickyNote,
    shortcut: "Shift+N",
    enabled: hasOneNode,
    run: () => askForNote(first().id),
  },
  {
    id: "map.edit-note",
    edits: true,
    title: "Edit a note…",
    icon: StickyNote,
    enabled: hasNotes,
    run: () => withNote(askForNote),
  },
  {
    id: "map.remove-note",
    edits: true,
    title: "Remove a note",
    enabled: hasNotes,
    run: () => withNote((id, index) => applyGesture((story) => setNote(story, id, index, ""))),
  },
  { id: "map.copy", title: "Copy scenes", icon: Copy, shortcut: "Mod+C", enabled: hasNodes, run: copy },
  {
    id: "map.cut",
    edits: true,
    title: "Cut scenes",
    icon: Scissors,
    shortcut: "Mod+X",
    enabled: hasNodes,
    run: cut,
  },
  {
    id: "map.paste",
    edits: true,
    title: "Paste scenes",
    icon: ClipboardPaste,
    shortcut: "Mod+V",
    handlesOwnKey: true,
    run: () => pasteFromMenu(),
  },
  {
    id: "map.duplicate",
    edits: true,
    title: "Duplicate scenes",
    icon: CopyPlus,
    shortcut: "Mod+D",
    enabled: hasNodes,
    run: duplicate,
  },
];

const VIEWING: Command[] = [
  {
    id: "map.select-all",
    title: "Select all scenes that pass the filter",
    shortcut: "Mod+A",
    run: () => selectItems([...graph.items.values()].flatMap((item) => (passesFilter(item) ? item.id : []))),
  },
  {
    id: "map.align-row",
    edits: true,
    title: "Align in a row",
    icon: AlignStartHorizontal,
    shortcut: "H",
    enabled: hasSeveral,
    run: () => align("row"),
  },
  {
    id: "map.align-column",
    edits: true,
    title: "Align in a column",
    icon: AlignStartVertical,
    shortcut: "V",
    enabled: hasSeveral,
    run: () => align("column"),
  },
  { id: "map.tidy", edits: true, title: "Tidy the layout", icon: WandSparkles, shortcut: "T", run: tidy },
  { id: "map.filter", title: "Filter the map…", icon: ListFilter, shortcut: "/", run: askForFilter },
  {
    id: "map.clear-filter",
    title: "Clear the map's filter",
    enabled: () => isFiltering(useFilter.getState()),
    run: clearFilter,
  },
  {
    id: "map.fit",
    title: "Fit the whole story",
    icon: Maximize,
    shortcut: "F",
    run: () => fit(graph.bounds),
  },
  {
    id: "map.fit-selection",
    title: "Fit the selection",
    shortcut: "Shift+F",
    enabled: () => selectedItems().length > 0,
    run: () => fit(boundsOf(selectedItems())),
  },
  { id: "map.start", title: "Show the start", icon: House, shortcut: "Home", run: showStart },
  { id: "map.zoom-in", title: "Zoom in", icon: ZoomIn, shortcut: ["+", "="], run: () => zoomBy(ZOOM_STEP) },
  { id: "map.zoom-out", title: "Zoom out", icon: ZoomOut, shortcut: "-", run: () => zoomBy(1 / ZOOM_STEP) },
];

export const MAP_COMMANDS: Command[] = [...EDITING, ...VIEWING].map((command) => ({
  ...command,
  group: "Map",
  scope: "map",
  run() {
    showPanel("map");
    return keepingFocus(command.run());
  },
}));
