import { comboCeiling } from "#poetry";
import type { PoemSurvey } from "#poetry";
import { GREATEST_STRETCH, counted } from "#poetry/puzzles";
import { TASTE_POINTS, fitAt, lengthOf, meterPart } from "./rules.ts";
import type { MeterLine, MeterMatchConfig } from "./rules.ts";

/** The most beats of a gap that words could get right, if each could be used again and again. */
function bestFit({ pattern, from, to }: MeterLine, { bank, nearMiss }: MeterMatchConfig): number {
  const best = Array.from({ length: to - from + 1 }, (_, filled) => (filled === 0 ? 0 : -Infinity));
  for (let filled = 0; filled < to - from; filled++) {
    for (const word of bank) {
      const fits = fitAt(word, pattern, from + filled, nearMiss);
      const end = filled + fits.length;
      if (end < best.length)
        best[end] = Math.max(
          best[end]!,
          fits.reduce((sum, fit) => sum + fit, best[filled]!),
        );
    }
  }
  return best.at(-1)!;
}

function beatsToFill({ lines }: MeterMatchConfig): number {
  return lines.reduce((sum, { from, to }) => sum + to - from, 0);
}

function obstacle(config: MeterMatchConfig): string | undefined {
  const [offered, needed] = [lengthOf(config.bank), beatsToFill(config)];
  if (offered < needed)
    return `Its words have ${counted(offered, "beat")} in all, and its gaps have ${needed}.`;
  const index = config.lines.findIndex((line) => bestFit(line, config) === -Infinity);
  return index < 0
    ? undefined
    : `None of its words, alone or together, are as long as the gap in line ${index + 1}.`;
}

export const meterMatchSurvey: PoemSurvey<MeterMatchConfig> = {
  obstacle,
  ceiling(config, taste) {
    const fit =
      config.lines.reduce((sum, line) => sum + bestFit(line, config), 0) / (beatsToFill(config) || 1);
    return (
      (meterPart(fit).points + TASTE_POINTS) * GREATEST_STRETCH + comboCeiling(config.bank, taste, config)
    );
  },
  remedy: () => "Offer more words whose stresses fall on the beats of the gaps",
};
