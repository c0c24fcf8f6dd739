import { GRADES } from "#schemas";
import type { Grade } from "#schemas";

export { GRADES };
export type { Grade };

/** Bonuses are in points of the 0 to 100 scale. The names are the rows of tables/scoring.csv. */
export const DEFAULT_RULES = {
  loved: 2,
  hated: -3,
  rare: 1,
  alliteration: 5,
  alliteration_words: 3,
  rhyme: 5,
  rhyme_words: 2,
  grade_S: 90,
  grade_A: 75,
  grade_B: 55,
  grade_C: 40,
  grade_D: 25,
  gain_S: 15,
  gain_A: 10,
  gain_B: 6,
  gain_C: 2,
  gain_D: -2,
  gain_F: -5,
  others_S: 3,
  others_A: 2,
  others_B: 1,
  others_C: 0,
  others_D: 0,
  others_F: 1,
};

export type Rules = typeof DEFAULT_RULES;

/** The lowest score that earns a grade. */
export function gradeFloor(grade: Grade, rules: Rules): number {
  return grade === "F" ? 0 : rules[`grade_${grade}`];
}

export function gradeOf(score: number, rules: Rules): Grade {
  return GRADES.find((grade) => score >= gradeFloor(grade, rules)) ?? "F";
}

/** The affinity that a poem wins from the character it was written for, and from each of the others. */
export function affinityGain(grade: Grade, rules: Rules): { primary: number; others: number } {
  return { primary: rules[`gain_${grade}`], others: rules[`others_${grade}`] };
}
