import { Pencil, UserPlus } from "lucide-react";
import { getProject, type EditorPart } from "../state/index.ts";
import { askForName } from "./name.ts";
import { PeopleBar } from "./people-bar.tsx";
import { joinPeople } from "./people.ts";

export const teamPart: EditorPart = {
  commands: [
    {
      id: "team.share",
      title: "Share the project…",
      group: "Project",
      icon: UserPlus,
      enabled: () => getProject().workspace.role === "owner",
      run: async () => (await import("./share-dialog.tsx")).share(),
    },
    { id: "team.name", title: "Change your name…", group: "Project", icon: Pencil, run: askForName },
  ],
  topBarItems: [PeopleBar],
  start: joinPeople,
};
