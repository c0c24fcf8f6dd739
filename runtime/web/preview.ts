import { Rehearsal, memoryStorage, patchProgram } from "#game";
import { judgePuzzle, mountPlayer, storyOf, type Player } from "#player";
import type { FromPreview, ToPreview } from "#schemas";
import { EditorAssets } from "./editor-assets.ts";
import { loadPuzzleResources } from "./puzzle-resources.ts";

function send(message: FromPreview): void {
  // The sandbox hides the editor's origin. Only the frame's own parent hears this.
  parent.postMessage(message, "*");
}

/** Runs the player in the editor's frame, where messages bring the story and each change to it. */
export function startPreview(): void {
  const assets = new EditorAssets(send);
  const rehearsal = new Rehearsal(judgePuzzle);
  let player: Player | undefined;
  let reported: string | undefined;

  /** Most edits leave the position as it was. */
  function report(): void {
    const json = JSON.stringify((player?.game && rehearsal.positionOf(player.game)) ?? null);
    if (json !== reported) send({ type: "position", json });
    reported = json;
  }

  function receiveStory({ patch, assetVersions, start }: Extract<ToPreview, { type: "story" }>): void {
    if (assetVersions) assets.setVersions(assetVersions);
    const program = patchProgram(player?.story.program, patch);
    if (player) {
      const story = storyOf(program);
      player.swap(story, player.game && rehearsal.follow(player.game, story));
      return report();
    }
    player = mountPlayer({
      program,
      assets,
      storage: memoryStorage(),
      onPick: (place) => send({ type: "pick", place }),
    });
    player.presenter.mixer.mute(true);
    player.store.subscribe((state, before) => state.moment !== before.moment && report());
    player.resume(rehearsal.start(player.story, start ?? {}), "placed");
  }

  function receive(message: ToPreview): void {
    switch (message.type) {
      case "story":
        return receiveStory(message);
      case "asset":
        return assets.receive(message.request, message.content);
      case "play":
        return player?.resume(rehearsal.start(player.story, message.start), "played");
      case "back":
        return player?.rollBack();
      case "title":
        return player?.showTitle();
      case "set":
        return player?.act({ type: "set", values: { [message.variable]: message.value } });
      case "mute":
        return player?.presenter.mixer.mute(message.muted);
    }
  }

  // A story waits for its puzzles' scripts, and later messages wait for it.
  let queue = Promise.resolve();
  addEventListener("message", ({ source, data }: MessageEvent<ToPreview>) => {
    if (source !== parent) return;
    queue = queue
      .then(() => loadPuzzleResources(data.type === "story" ? data.patch.fields : {}))
      .then(() => receive(data))
      .catch(reportError);
  });
  const onInput = (event: Event): void => {
    const picks = event.target instanceof Element && event.target.closest("[data-pickable] > span");
    if (!picks) send({ type: "played" });
  };
  addEventListener("pointerdown", onInput, true);
  addEventListener(
    "keydown",
    (event) => (event.key === "Enter" || event.key === " ") && onInput(event),
    true,
  );
  send({ type: "ready" });
}
