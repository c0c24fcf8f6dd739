import type { Role } from "#schemas";

const RANKS: Role[] = ["read", "comment", "edit", "owner"];

/** Each role may do all that the ones below it may. */
export function allows(role: Role, needed: Role): boolean {
  return RANKS.indexOf(role) >= RANKS.indexOf(needed);
}

/** Why someone with this role was refused. */
export const ROLE_LIMITS: Record<Role, string> = {
  read: "Your link lets you read and play this project, but not change it or comment.",
  comment: "Your link lets you read, play and comment on this project, but not change it.",
  edit: "Only the project's owner can do that.",
  owner: "Nobody can do that.",
};
