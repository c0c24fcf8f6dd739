import { extend } from "#player";
import { FEATURE } from "./achievement.ts";
import { Achievements, Watcher } from "./view.tsx";
import "./view.css";

extend({
  Overlay: Watcher,
  screens: [
    {
      id: FEATURE,
      label: ({ strings }) => strings.achievements!,
      offered: ({ program }) => program.features?.some(({ id }) => id === FEATURE) ?? false,
      View: Achievements,
    },
  ],
});
