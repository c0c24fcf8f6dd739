import type { PoemSurvey } from "#poetry";
import type { FreeformConfig } from "./rules.ts";

export const freeformSurvey: PoemSurvey<FreeformConfig> = {
  obstacle: ({ lines: [fewestLines], words: [, mostWords] }) =>
    mostWords < fewestLines
      ? `It allows fewer words (${mostWords}) than it needs lines (${fewestLines}).`
      : undefined,
};
