import type { StringKey } from "#game";
import {
  Bookmark,
  Download,
  EyeOff,
  FastForward,
  Menu,
  Play,
  ScrollText,
  Undo2,
  Upload,
  type LucideIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import { usePlayer, usePlayerState, useSaving, useWords } from "../context.ts";

interface Control {
  label: StringKey;
  Icon: LucideIcon;
  run: () => void;
  pressed?: boolean;
  disabled?: boolean;
}

export function Controls(): ReactNode {
  const player = usePlayer();
  const saving = useSaving();
  const pace = usePlayerState((state) => state.pace);
  const words = useWords();
  const controls: Control[] = [
    { label: "back", Icon: Undo2, run: () => player.rollBack(), disabled: !player.game?.canRollBack },
    { label: "history", Icon: ScrollText, run: () => player.openMenu("history") },
    { label: "auto", Icon: Play, run: () => player.togglePace("auto"), pressed: pace === "auto" },
    { label: "skip", Icon: FastForward, run: () => player.togglePace("skip"), pressed: pace === "skip" },
    { label: "save", Icon: Bookmark, run: () => player.openMenu("save") },
    { label: "quickSave", Icon: Download, run: () => saving.quickSave() },
    { label: "quickLoad", Icon: Upload, run: () => saving.loadNewest("quick") },
    { label: "hide", Icon: EyeOff, run: () => player.toggleHidden() },
    { label: "menu", Icon: Menu, run: () => player.openMenu("settings") },
  ];
  return (
    // A click leaves the focus where it is, so that Space goes on reading.
    <nav className="controls" aria-label={words("controls")} onMouseDown={(event) => event.preventDefault()}>
      {controls.map(({ label, Icon, run, pressed, disabled }) => (
        <button
          key={label}
          type="button"
          title={words(label)}
          aria-pressed={pressed}
          disabled={disabled}
          onClick={run}
        >
          <Icon />
          <span>{words(label)}</span>
        </button>
      ))}
    </nav>
  );
}
