import { isProfileFile, profileRules } from "#game";
import { extend } from "#player";
import { LONG_GAME_STRINGS } from "#schemas";
import { PlayersLongGame } from "./long-game.ts";
import { ProfileTools } from "./profile-tools.tsx";
import "./profile-tools.css";

extend({
  longGame: {
    rulesFor: profileRules,
    strings: LONG_GAME_STRINGS,
    create: (player) => new PlayersLongGame(player),
    isProfile: isProfileFile,
    ProfileTools,
  },
});
