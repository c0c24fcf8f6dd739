// What the page and the server say to each other besides Yjs's own messages.

import type { Presence, Role, StoredLink } from "#schemas";

/** Paths below the page's address. Each request carries the link's secret, and a team's names its project. */
export const API = {
  project: "api/project",
  sync: "api/sync",
  asset: "api/asset",
  comment: "api/comment",
  history: "api/history",
  plugins: "api/plugins",
  projects: "api/projects",
  invitations: "api/invitations",
} as const;

export interface ProjectInfo {
  format: number;
  /** A tab syncs only with the document that it was opened on. */
  documentId: string;
  /** A folder's path, or the name of a team's project. */
  folder: string;
  role: Role;
}

/** From a tab: make everything that I have sent durable; or, this is where I am. */
export type TabRequest = { save: number } | { presence: Presence };

/** From the server: the answer to a request, or, with no `save`, news of a failure or of its end. */
export interface SaveReport {
  save?: number;
  failure?: string;
}

/** Someone who has the project open. The role is the server's word. */
export interface Person extends Presence {
  role: Role;
}

/** From the server: everyone, whenever one of them comes, moves or goes. */
export interface PeopleReport {
  people: Person[];
}

export interface Invitation extends Pick<StoredLink, "role" | "label" | "created"> {
  id: string;
}
