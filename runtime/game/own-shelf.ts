import type { Program } from "#schemas";
import { checksumOf } from "./envelope.ts";
import { Profile } from "./profile.ts";
import { idsOf } from "./rehearsal/relocate.ts";
import { SaveSlots } from "./save-slots.ts";
import { Shelf, type TextStorage } from "./shelf.ts";

interface OwnShelf {
  shelf: Shelf;
  profile: Profile;
}

/** Whether all that has been read or saved on a shelf is from some other story. */
function holdsAnotherStory(shelf: Shelf, profile: Profile, { nodes }: Program): boolean {
  const frames = new SaveSlots(shelf, () => true).list().flatMap(({ save }) => save?.run.frames ?? []);
  const played = new Set([...profile.list("lines"), ...frames.flatMap(({ at }) => at.map(({ id }) => id))]);
  return (
    played.size > 0 && !nodes.some(({ code }) => code.some((op) => idsOf(op).some((id) => played.has(id))))
  );
}

/**
 * Finds a game's shelf and its profile. A game with no id goes by its title, which another game may have too. It
 * then passes over a shelf that was last used from another address, for a story that has no line in common.
 */
export function openOwnShelf(storage: TextStorage, program: Program, address: string): OwnShelf {
  const home = checksumOf(address);
  let suitable: OwnShelf | undefined;
  for (let rank = 1; ; rank++) {
    const shelf = new Shelf(storage, rank === 1 ? program.id : `${program.id} #${rank}`);
    const profile = new Profile(shelf);
    if (program.id !== program.title || profile.entries.home === home) return { shelf, profile };
    if (!suitable && !holdsAnotherStory(shelf, profile, program)) suitable = { shelf, profile };
    // A later shelf may be this address's own, and that comes first.
    if (!suitable || shelf.read("profile") !== undefined) continue;
    suitable.profile.amend("home", (entries) => (entries.home = home));
    return suitable;
  }
}
