import { Gauge, MonitorPlay, Play, RotateCcw, StepBack, Volume2 } from "lucide-react";
import { lazyPanel, useSelection, type EditorPart } from "../state/index.ts";
import { playFromSelection } from "./play-from-here.ts";
import { goBack, playFrom, showTitleScreen, toggleSound, usePreview } from "./preview-state.ts";

export const previewPart: EditorPart = {
  panels: [
    {
      area: "preview",
      id: "web",
      title: "Web",
      icon: MonitorPlay,
      order: 10,
      component: lazyPanel(async () => (await import("./preview-panel.tsx")).PreviewPanel),
    },
    {
      area: "side",
      id: "variables",
      title: "Variables",
      icon: Gauge,
      order: 20,
      component: lazyPanel(async () => (await import("./variables-panel.tsx")).VariablesPanel),
    },
  ],
  lineCommands: ["preview.from-here"],
  commands: [
    {
      id: "preview.from-here",
      title: "Play from here",
      group: "Preview",
      icon: Play,
      shortcut: "Mod+Enter",
      enabled: () => useSelection.getState().nodes.length > 0,
      run: playFromSelection,
    },
    {
      id: "preview.restart",
      title: "Restart the preview",
      group: "Preview",
      icon: RotateCcw,
      shortcut: "Mod+Shift+Enter",
      run: () => playFrom({}),
    },
    {
      id: "preview.back",
      title: "Go back a line in the preview",
      group: "Preview",
      icon: StepBack,
      enabled: () => usePreview.getState().position?.canGoBack === true,
      run: goBack,
    },
    {
      id: "preview.title",
      title: "Show the title screen in the preview",
      group: "Preview",
      run: showTitleScreen,
    },
    {
      id: "preview.sound",
      title: "Turn the preview's sound on or off",
      group: "Preview",
      icon: Volume2,
      run: toggleSound,
    },
  ],
};
