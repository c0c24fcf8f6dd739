import type { ReactNode } from "react";
import { usePlayerState } from "#player";
import { levelOf } from "./disguise.ts";
import { FROM } from "./levels.ts";

/** Tells the style sheet which of its effects are on. */
export function GlitchMarker(): ReactNode {
  const isCalm = usePlayerState(({ preferences }) => preferences.reducedMotion || preferences.highContrast);
  const level = usePlayerState((state) => levelOf(state.moment));
  const moving = isCalm ? [] : (["flicker", "distortion"] as const);
  const effects = [...moving, "shuffle" as const].filter((effect) => level >= FROM[effect]);
  return <span hidden data-glitch={effects.join(" ")} />;
}
