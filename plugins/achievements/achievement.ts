import type { Expr, Program, Reward } from "#schemas";

export const FEATURE = "achievements";

export interface Achievement {
  id: string;
  /** With its progress at the goal, if it has one. */
  when: Expr;
  progress?: { value: Expr; goal: number };
  secret?: true;
  reward: Reward;
}

/** The profile variable that says its reward has been paid. */
export function paidMark({ id }: Achievement): string {
  return `profile.earned.${id}`;
}

/** These columns are the feature's labels, so that a locale can translate them. */
export const LABELS = ["title", "description"] as const;

export function labelKey({ id }: Achievement, part: (typeof LABELS)[number]): string {
  return `${id}.${part}`;
}

export function labelsOf(
  { features }: Program,
  achievement: Achievement,
): { title?: string; description?: string } {
  const labels = features?.find(({ id }) => id === FEATURE)?.labels ?? {};
  return Object.fromEntries(LABELS.map((part) => [part, labels[labelKey(achievement, part)]]));
}
