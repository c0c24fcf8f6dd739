import { extend } from "#player";
import { POEM_TYPES } from "./types.ts";
import { SCREENS } from "./view/screens.tsx";
import { StoryDesk } from "./view/story-desk.tsx";
import { Watcher } from "./view/watcher.tsx";
import "./view/screens.css";

extend({
  puzzles: Object.fromEntries(POEM_TYPES.map((type) => [type, StoryDesk])),
  screens: SCREENS,
  Overlay: Watcher,
});
