import { diffPrograms, toJsonProgram } from "#game";
import { mediaTypeOf } from "#schemas";
import type { FromPreview, JsonProgram, ToPreview } from "#schemas";
import { getProject, getSnapshot, reveal } from "../state/index.ts";
import { onPreviewProgram, previewProgram } from "./language.ts";
import { notePlayed, reportPosition, usePreview } from "./preview-state.ts";

/** The exported game's own player, started in preview mode. Its addresses are relative to the editor's page. */
export const FRAME_DOCUMENT = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Game preview</title>
<link rel="stylesheet" href="player/player.css">
<body>
<script src="player/player.js"></script>
<script>
if (window.Scenewright) Scenewright.startPreview();
else parent.postMessage({ type: "unloaded" }, "*");
</script>`;

function sameVersions(a: ReadonlyMap<string, string> | undefined, b: ReadonlyMap<string, string>): boolean {
  return a === b || (a?.size === b.size && [...b].every(([path, version]) => a.get(path) === version));
}

/** Only a translated story has to be unpacked in this page. */
function packedForPreview(): JsonProgram {
  const { program, packed } = getSnapshot();
  const shown = previewProgram();
  return shown === program ? packed : toJsonProgram(shown);
}

/** Feeds a frame with the project and each change to it. Returns a function that stops. */
export function linkFrame(frame: HTMLIFrameElement, onUnloaded: () => void): () => void {
  const { workspace } = getProject();
  let sent: { program: JsonProgram; assets: ReadonlyMap<string, string> } | undefined;

  // A sandboxed frame has no origin to address.
  const send = (message: ToPreview): void => frame.contentWindow?.postMessage(message, "*");
  const sendSound = (): void => send({ type: "mute", muted: usePreview.getState().sound !== "on" });

  function sendStory(): void {
    const program = packedForPreview();
    const { assets } = workspace.files();
    const patch = diffPrograms(sent?.program, program);
    const assetVersions = sameVersions(sent?.assets, assets) ? undefined : assets;
    const start = sent ? undefined : usePreview.getState().start;
    sent = { program, assets };
    if (patch || assetVersions)
      send({ type: "story", patch: patch ?? { fields: {}, nodes: [] }, assetVersions, start });
  }

  async function sendAsset(request: number, path: string): Promise<void> {
    const known = workspace.files().assets.has(path);
    const file = known ? await workspace.readAsset(path).catch(() => undefined) : undefined;
    send({ type: "asset", request, content: file?.slice(0, file.size, mediaTypeOf(path)) });
  }

  function receive({ source, data: message }: MessageEvent<FromPreview>): void {
    if (source !== frame.contentWindow) return;
    switch (message.type) {
      case "ready":
        sent = undefined;
        sendStory();
        sendSound();
        return usePreview.setState({ send });
      case "unloaded":
        return onUnloaded();
      case "position":
        return reportPosition(JSON.parse(message.json) ?? undefined);
      case "pick":
        return reveal(message.place, "web");
      case "played":
        return notePlayed();
      case "need-asset":
        return void sendAsset(message.request, message.path);
    }
  }

  addEventListener("message", receive);
  const stops = [
    onPreviewProgram(() => sent && sendStory()),
    usePreview.subscribe((state, before) => state.sound !== before.sound && sendSound()),
  ];
  return () => {
    removeEventListener("message", receive);
    for (const stop of stops) stop();
    if (usePreview.getState().send === send) usePreview.setState({ send: undefined, position: undefined });
  };
}
