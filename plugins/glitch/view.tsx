import type { ReactNode } from "react";
import { usePlayerState } from "#player";
import { levelOf } from "./disguise.ts";
import { FROM } from "./levels.ts";

/** Tells the style sheet which of the moving effects are on. */
export function GlitchMarker(): ReactNode {
  const isCalm = usePlayerState(({ preferences }) => preferences.reducedMotion || preferences.highContrast);
  const level = usePlayerState((state) => levelOf(state.moment));
  if (isCalm || level < FROM.flicker) return null;
  return <span hidden className="glitch" data-distortion={level >= FROM.distortion ? "" : undefined} />;
}
