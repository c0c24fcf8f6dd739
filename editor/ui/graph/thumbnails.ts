import { create } from "zustand";
import { assetFileUrl, getProject, getSnapshot } from "../state/index.ts";
import { CARD } from "./model/face.ts";

const SCALE = 2;
export const THUMBNAIL = { width: CARD.width * SCALE, height: CARD.banner * SCALE };

const thumbnails = new Map<string, { version: string | undefined; picture?: HTMLCanvasElement }>();

/** Counts the thumbnails that have become ready. */
export const useThumbnails = create<number>(() => 0);

async function shrink(file: string): Promise<HTMLCanvasElement> {
  const image = new Image();
  image.src = await assetFileUrl(file);
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), THUMBNAIL);
  const scale = Math.max(canvas.width / image.width, canvas.height / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  const context = canvas.getContext("2d")!;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, (canvas.width - width) / 2, (canvas.height - height) / 2, width, height);
  return canvas;
}

/** A background cut down to a card's banner, so that no frame has to scale a large picture. It loads when first asked for. */
export function thumbnailOf(key: string | undefined): HTMLCanvasElement | undefined {
  const file = key && getSnapshot().program.assets[key];
  if (!file) return undefined;
  const version = getProject().workspace.files().assets.get(file);
  const known = thumbnails.get(file);
  if (known && known.version === version) return known.picture;
  const entry = { version, picture: known?.picture };
  thumbnails.set(file, entry);
  const show = (picture?: HTMLCanvasElement): void => {
    entry.picture = picture;
    useThumbnails.setState((count) => count + 1, true);
  };
  // A picture that cannot be read leaves the card with its name, as a missing one does.
  shrink(file).then(show, () => show());
  return entry.picture;
}
