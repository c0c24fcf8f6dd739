import { SunMoon } from "lucide-react";
import { chooseTheme, resetLayout, useTheme, type EditorPart } from "../state/index.ts";

export const shellPart: EditorPart = {
  commands: [
    {
      id: "theme.toggle",
      title: "Switch between light and dark",
      group: "View",
      icon: SunMoon,
      run: () => chooseTheme(useTheme.getState() === "dark" ? "light" : "dark"),
    },
    { id: "layout.reset", title: "Reset the layout", group: "View", run: resetLayout },
  ],
};
