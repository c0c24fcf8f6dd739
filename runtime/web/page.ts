import type { TextStorage } from "#game";
import { mountPlayer, type AssetSource } from "#player";
import { unpackProgram, type PackedProgram } from "#schemas";

const filesBesideThePage: AssetSource = {
  url: async (path) => path.split("/").map(encodeURIComponent).join("/"),
  version: () => "",
};

/** A browser that blocks storage throws at the mere mention of it. The game then plays, and says that it cannot save. */
function browserStorage(): TextStorage {
  try {
    return localStorage;
  } catch (error) {
    const refuse = (): never => {
      throw error;
    };
    return { getItem: () => null, setItem: refuse, removeItem: () => undefined };
  }
}

/** Starts an exported game at its title screen. */
export function startPage(packed: PackedProgram): void {
  const program = unpackProgram(packed);
  // V8 reads a whole script again for any stack trace that passes through it, and the story's script is long.
  queueMicrotask(() =>
    mountPlayer({ program, assets: filesBesideThePage, storage: browserStorage() }).showTitle(),
  );
}
