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
function holdsAnotherStory(shelf: Shelf, profile: Profile, { nodes, renames, start }: Program): boolean {
  const runs = new SaveSlots(shelf, () => true).list().flatMap(({ save }) => save?.run ?? []);
  const anchors = runs.flatMap(({ frames }) => frames.flatMap(({ at }) => at));
  const lines = new Set([...profile.list("lines"), ...anchors.map(({ id }) => id)]);
  const visited = runs.flatMap(({ memory }) => memory.visits.map(([id]) => id));
  const scenes = new Set([...profile.list("endings"), ...visited]);
  // Many stories begin at a scene of the same name, and a save that knows only that one holds no progress.
  scenes.delete(start);
  const formerNames = renames.filter(({ kind }) => kind === "scene").map(({ from }) => from);
  const sharesScene = [...nodes.map(({ id }) => id), ...formerNames].some((id) => scenes.has(id));
  const sharesLine = nodes.some(({ code }) => code.flatMap(idsOf).some((id) => lines.has(id)));
  return lines.size > 0 && !sharesScene && !sharesLine;
}

/**
 * Finds a game's shelf and its profile. A game with no id goes by its title, which another game may have too. It
 * then passes over a shelf that was last used from another address, for a story that has no line or scene in common.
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
