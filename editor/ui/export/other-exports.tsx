import { ChevronDown } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { languageName, localesIn } from "#schemas";
import type { Target } from "#schemas";
import { IconButton, Menu, attempt } from "../kit/index.ts";
import type { MenuItem } from "../kit/index.ts";
import { getProject } from "../state/index.ts";

type Offered = Omit<Target, "build">;

function itemFor({ id, label, ignoresLocales }: Offered, languages: string[]): MenuItem {
  const run = (language?: string) => () =>
    attempt(async () => (await import("./export-game.ts")).exportGame(id, language));
  if (ignoresLocales || languages.length === 0) return { label, run: run() };
  const translated = languages.map((tag) => ({ label: `In ${languageName(tag, "en")}`, run: run(tag) }));
  return { label, items: [{ label: "As written", run: run() }, ...translated] };
}

/** Every target that the plugins offer, in each of the project's languages. */
export function OtherExports(): ReactNode {
  const [targets, setTargets] = useState<Offered[]>([]);
  // A project's own plugins may add targets at any time.
  const refresh = (): void =>
    attempt(async () => setTargets(await getProject().pipeline.ask("listTargets", undefined)));
  useEffect(refresh, []);
  const items = (): MenuItem[] => {
    const languages = [...localesIn(getProject().workspace.files()).keys()];
    return targets.map((target) => itemFor(target, languages));
  };
  return (
    <Menu items={items} align="end">
      <IconButton
        variant="primary"
        icon={ChevronDown}
        label="Other formats"
        onFocus={refresh}
        onPointerEnter={refresh}
      />
    </Menu>
  );
}
