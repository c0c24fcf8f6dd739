import type { Expr, Reward } from "#schemas";

export const FEATURE = "achievements";

export interface Achievement {
  id: string;
  title?: string;
  description?: string;
  /** With its progress at the goal, if it has one. */
  when: Expr;
  progress?: { value: Expr; goal: number };
  secret?: true;
  reward: Reward;
}
