import { copyNodes, deleteNodes, pasteNodes, setPositions } from "#edits";
import { attempt } from "../../kit/index.ts";
import { applyGesture, getProject, getSnapshot, whenCurrent } from "../../state/index.ts";
import { visibleRect } from "../camera.ts";
import { GAP } from "../model/face.ts";
import { FreeSpace } from "../model/free-space.ts";
import { boundsOf, centreOf, overlaps, type Point, type Rect } from "../model/geometry.ts";
import type { Group } from "../model/items.ts";
import { selectItems, selectedItems, selectedNodes } from "../store.ts";
import { fileOf, presentGroup, showAdded } from "./add.ts";
import { within } from "./arrange.ts";

/** The clipboard holds only the script. How the cards lay is kept here, for a paste in this tab. */
interface Copy {
  script: string;
  cards: Map<string, Rect>;
}

let lastCopy: Copy | undefined;

function clipboard(): Clipboard {
  if (isSecureContext) return navigator.clipboard;
  throw new Error(
    "The browser keeps the clipboard from a page that is not on https. Duplicate works without it.",
  );
}

function copySelection(): Copy {
  const story = { snapshot: getSnapshot(), files: getProject().workspace.files() };
  const cards = selectedItems().filter(({ face }) => face);
  return {
    script: copyNodes(story, selectedNodes()),
    cards: new Map(cards.map((card) => [card.id, { ...card }])),
  };
}

/** Where a copy has room: near the original if that is in view, else in the middle of the view. */
function roomFor(bounds: Rect, group: Group, at?: Point): Point {
  if (at) return at;
  const view = visibleRect();
  const taken = boundsOf(group.items);
  if (bounds.width > 2 * view.width) return { x: taken.x, y: taken.y + taken.height + GAP.y };
  const wanted = overlaps(bounds, view) ? bounds : { ...bounds, ...centreOf(view) };
  return new FreeSpace(group.items).near(wanted);
}

async function paste({ script, cards }: Copy, at?: Point): Promise<void> {
  let added: string[] = [];
  await applyGesture((story) => {
    const group = presentGroup();
    const { changes, ids } = pasteNodes(story, script, fileOf(group));
    added = ids.map(([, id]) => id);
    if (!group || cards.size === 0) return changes;
    const bounds = boundsOf([...cards.values()]);
    const corner = within(group, roomFor(bounds, group, at));
    const rows = ids.map(([original, id]): [string, Point] => {
      const { x, y } = cards.get(original) ?? bounds;
      return [id, { x: corner.x + x - bounds.x, y: corner.y + y - bounds.y }];
    });
    return [...changes, ...setPositions(story.files, new Map(rows))];
  });
  showAdded(added);
}

function pasteText(text: string, at?: Point): Promise<void> {
  const script = text.replaceAll("\r\n", "\n");
  return paste(lastCopy?.script === script ? lastCopy : { script, cards: new Map() }, at);
}

export async function duplicate(): Promise<void> {
  await paste(await whenCurrent(copySelection));
}

export async function copy(): Promise<void> {
  lastCopy = await whenCurrent(copySelection);
  await clipboard().writeText(lastCopy.script);
}

/** Nothing goes until the clipboard has it. What led to the nodes finds them again once they are pasted. */
export async function cut(): Promise<void> {
  const ids = selectedNodes();
  await copy();
  await applyGesture((story) => deleteNodes(story, ids));
  selectItems([]);
}

export async function pasteFromMenu(at?: Point): Promise<void> {
  await pasteText(await clipboard().readText(), at);
}

/** The keys' own event needs no permission to read the clipboard. */
export function pasteFromKeys(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  event.preventDefault();
  attempt(() => pasteText(text));
}
