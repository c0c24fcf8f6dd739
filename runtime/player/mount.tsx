import { createRoot } from "react-dom/client";
import { App } from "./app.tsx";
import { PlayerContext } from "./context.ts";
import { listenToGamepads } from "./input/gamepad.ts";
import { listenToKeyboard } from "./input/keyboard.ts";
import { keepPace } from "./pacing.ts";
import { Player, type PlayerOptions } from "./player.ts";
import { Saving } from "./saving.ts";
import "./styles/base.css";
import "./styles/title.css";
import "./styles/story.css";
import "./styles/prompts.css";
import "./styles/small-screens.css";
import "./styles/menu.css";
import "./styles/cards.css";
import "./styles/settings.css";
import "./styles/scripts.css";

/** Fills the page with a player. It shows nothing of the story until it is given a title screen or a game. */
export function mountPlayer(options: PlayerOptions): Player {
  const player = new Player(options);
  const saving = new Saving(player);
  keepPace(player);
  listenToKeyboard(player, saving);
  listenToGamepads(player);
  createRoot(document.body.appendChild(document.createElement("div"))).render(
    <PlayerContext value={{ player, saving }}>
      <App />
    </PlayerContext>,
  );
  return player;
}
