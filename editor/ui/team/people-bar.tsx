import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { useShallow } from "zustand/shallow";
import { Button, Menu, countOf, type MenuItem } from "../kit/index.ts";
import { getProject, getSnapshot, runCommand, usePreferences } from "../state/index.ts";
import { Avatar } from "./avatar.tsx";
import { UNNAMED, askForName } from "./name.ts";
import { ROLE_NAMES, goTo, useOthers } from "./people.ts";
import styles from "./team.module.css";

const MOST_SHOWN = 3;

function peopleMenu(): MenuItem[] {
  const others = useOthers.getState().map((person) => {
    const node = person.cell ? undefined : getSnapshot().nodes.get(person.nodes[0] ?? "");
    const label = [person.name, ROLE_NAMES[person.role], node?.name].filter(Boolean).join(" · ");
    return { label, run: () => goTo(person) };
  });
  const rename = { label: "Change your name…", icon: Pencil, run: askForName };
  return others.length > 0 ? [...others, "separator", rename] : [rename];
}

/** Who has the project open, and the owner's way to invite more. */
export function PeopleBar(): ReactNode {
  const { people, role } = getProject().workspace;
  const own = usePreferences(({ name = UNNAMED }) => name);
  const names = useOthers(useShallow((others) => others.map(({ name }) => name)));
  if (!people) return null;
  const label =
    names.length === 0 ? "Only you are here" : `${countOf(names.length + 1, "person", "people")} here`;
  return (
    <>
      <Menu items={peopleMenu} align="end">
        <Button
          variant="quiet"
          className={styles.people}
          aria-label={label}
          title={[own, ...names].join(", ")}
        >
          {[own, ...names].slice(0, MOST_SHOWN).map((name, index) => (
            <Avatar key={index} name={name} />
          ))}
          {names.length >= MOST_SHOWN && <small>+{names.length + 1 - MOST_SHOWN}</small>}
        </Button>
      </Menu>
      {role === "owner" && <Button onClick={() => runCommand("team.share")}>Share</Button>}
    </>
  );
}
