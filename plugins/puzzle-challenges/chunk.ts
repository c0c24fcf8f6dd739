import { extend } from "#player";
import { POEM_TYPES } from "./types.ts";
import { Collector } from "./view/journal.tsx";
import { SCREENS } from "./view/screens.tsx";
import { StoryDesk } from "./view/story-desk.tsx";
import "./view/screens.css";

extend({
  puzzles: Object.fromEntries(POEM_TYPES.map((type) => [type, StoryDesk])),
  screens: SCREENS,
  Overlay: Collector,
});
