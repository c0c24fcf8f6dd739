export interface Form {
  label: string;
  lines?: number;
  /** For each line. */
  syllables?: number[];
  /** A letter for each line. */
  scheme?: string;
  /** Pairs of lines, from 0, of which the second repeats the first. */
  refrains?: [number, number][];
}

export const FORM_NAMES = ["free_verse", "haiku", "limerick", "sonnet", "villanelle"] as const;

export const FORMS: Record<(typeof FORM_NAMES)[number], Form> = {
  free_verse: { label: "Free verse" },
  haiku: { label: "Haiku", lines: 3, syllables: [5, 7, 5] },
  limerick: { label: "Limerick", lines: 5, syllables: [8, 8, 5, 5, 8], scheme: "AABBA" },
  sonnet: {
    label: "Sonnet",
    lines: 14,
    syllables: Array.from({ length: 14 }, () => 10),
    scheme: "ABABCDCDEFEFGG",
  },
  villanelle: {
    label: "Villanelle",
    lines: 19,
    scheme: "ABAABAABAABAABAABAA",
    refrains: [
      [0, 5],
      [2, 8],
      [0, 11],
      [2, 14],
      [0, 17],
      [2, 18],
    ],
  },
};

export const READINGS = ["syllables", "rhyme", "meter", "mood", "reactions"] as const;
