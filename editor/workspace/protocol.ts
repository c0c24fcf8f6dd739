// What the page and the server say to each other besides Yjs's own messages.

/** Paths below the page's address. Each request carries the token as `?token=`. */
export const API = { project: "api/project", sync: "api/sync", asset: "api/asset" } as const;

export interface ProjectInfo {
  format: number;
  /** A tab syncs only with the document that it was opened on. */
  documentId: string;
  folder: string;
}

/** From a tab: make everything that I have sent durable. */
export interface SaveRequest {
  save: number;
}

/** From the server: the answer to a request, or, with no `save`, news of a failure or of its end. */
export interface SaveReport {
  save?: number;
  failure?: string;
}
