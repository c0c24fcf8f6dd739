import { plainText } from "#vm";
import type { Player } from "./player.ts";
import type { PlayerState } from "./state.ts";

const SKIP_TIME = 45;
const VOICE_POLL = 150;

/** How long until the game goes on by itself, if it does. */
function delayFor({ moment, menu, hidden, pace, typing, preferences }: PlayerState): number | undefined {
  if (!moment || menu || hidden) return undefined;
  const { prompt } = moment;
  if (prompt.type === "wait") return pace === "skip" ? 0 : prompt.milliseconds;
  if (prompt.type !== "line") return undefined;
  if (pace === "skip") return SKIP_TIME;
  if (pace === "auto" && !typing) return (900 + plainText(prompt.spans).length * 28) * preferences.autoPace;
  return undefined;
}

/** Runs `@wait`, Auto and Skip. */
export function keepPace(player: Player): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const goOn = (): void => {
    if (player.state.pace === "auto" && player.presenter.mixer.speaking) timer = setTimeout(goOn, VOICE_POLL);
    else player.act({ type: "next" });
  };
  player.store.subscribe((state, before) => {
    const delay = delayFor(state);
    if (state.moment === before.moment && delay === delayFor(before)) return;
    clearTimeout(timer);
    if (delay !== undefined) timer = setTimeout(goOn, delay);
  });
}
