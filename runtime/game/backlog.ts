import type { BacklogEntry } from "#schemas";

/** How many entries the history shows. */
const BACKLOG_LIMIT = 200;

export interface BacklogLink {
  entry: BacklogEntry;
  /** The turn of the moment that it belongs to. */
  turn: number;
  earlier: BacklogLink | undefined;
  /** The number of links from this one back. */
  length: number;
}

/** Oldest first. */
export function listBacklog(newest: BacklogLink | undefined, limit = BACKLOG_LIMIT): BacklogLink[] {
  const links: BacklogLink[] = [];
  for (let link = newest; link && links.length < limit; link = link.earlier) links.push(link);
  return links.reverse();
}

/** Moments share their links, so old ones are let go by copying the rest, and only now and then. */
export function extendBacklog(
  backlog: BacklogLink | undefined,
  entry: BacklogEntry,
  turn: number,
): BacklogLink {
  let earlier = backlog;
  if (backlog && backlog.length >= 2 * BACKLOG_LIMIT) {
    earlier = undefined;
    for (const link of listBacklog(backlog)) earlier = extendBacklog(earlier, link.entry, link.turn);
  }
  return { entry, turn, earlier, length: (earlier?.length ?? 0) + 1 };
}
