import {
  AppWindow,
  Clapperboard,
  Dices,
  Eye,
  EyeOff,
  GitBranch,
  Hourglass,
  Image,
  Keyboard,
  List,
  Mic,
  Music,
  Puzzle,
  Redo2,
  Route,
  Sparkles,
  Square,
  Sunset,
  Undo2,
  Variable,
  Volume2,
  Wallpaper,
  Wind,
  type LucideIcon,
} from "lucide-react";
import type { Directive } from "#language";

const ICONS = new Map<string, LucideIcon>(
  Object.entries({
    set: Variable,
    call: Redo2,
    return: Undo2,
    end: Square,
    draw: Dices,
    offer: List,
    puzzle: Puzzle,
    ask: Keyboard,
    background: Wallpaper,
    tint: Sunset,
    show: Eye,
    hide: EyeOff,
    picture: Image,
    effect: Sparkles,
    music: Music,
    ambience: Wind,
    sound: Volume2,
    voice: Mic,
    screen: AppWindow,
    wait: Hourglass,
  }),
);

export function iconOf({ name, role, hasBody }: Directive): LucideIcon {
  if (hasBody) return GitBranch;
  return ICONS.get(name) ?? (role === "flow" ? Route : Clapperboard);
}
