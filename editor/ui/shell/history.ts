import { lineOf } from "#language";
import { isScriptFile } from "#schemas";
import type { FileEvent } from "#workspace";
import {
  getActivePanel,
  getPanels,
  getProject,
  reveal,
  select,
  showPanel,
  useSelection,
  whenCurrent,
  type Destination,
} from "../state/index.ts";

function placeOf(event: FileEvent): Destination {
  const edit = event.kind === "edited" ? event.edits[0] : undefined;
  if (!edit) return { file: event.file, line: 1 };
  const text = getProject().workspace.text(event.file) ?? "";
  const end = edit.from + edit.insert.length;
  // Past the line break that an inserted line may start with.
  const from = edit.insert.startsWith("\n") ? edit.from + 1 : edit.from;
  return { file: event.file, line: lineOf(text, from), range: { from, to: end } };
}

/** One history serves every panel, so a step may change something out of sight: this shows it. */
async function showChange(events: FileEvent[]): Promise<void> {
  const view = getActivePanel("view");
  const changed = events.filter((event) => event.kind === "edited" || event.kind === "written");
  if (changed.some(({ file }) => !isScriptFile(file) && view?.opens?.(file))) return;
  const script = changed.find(({ file }) => isScriptFile(file));
  const elsewhere = changed.find(({ file }) => getPanels("view").some((panel) => panel.opens?.(file)));
  const event = script ?? elsewhere;
  if (!event) return;
  const { pipeline } = getProject();
  const { version } = pipeline;
  const place = placeOf(event);
  const { nodes } = useSelection.getState();
  await whenCurrent(() => {
    // The writer has gone on, and the caret is theirs.
    const now = useSelection.getState();
    if (pipeline.version !== version || (now.nodes !== nodes && now.origin !== "script")) return;
    if (!script) return reveal(place, "history");
    select(place, "history");
    if (!view?.withScript) showPanel("script");
  });
}

async function travel(direction: "undo" | "redo"): Promise<void> {
  const { workspace } = getProject();
  const events = workspace[direction]();
  const [assets] = await Promise.all([workspace.assetsFollowed(), showChange(events)]);
  if (assets.length > 0 && events.length === 0) showPanel("assets");
}

export function undo(): Promise<void> {
  return travel("undo");
}

export function redo(): Promise<void> {
  return travel("redo");
}
