import type { Named, RenamePlan, RenameRequest } from "#edits";
import type { NameUse } from "#schemas";

declare module "#pipeline" {
  interface Jobs {
    findUses(args: Named): NameUse[];
    planRename(args: RenameRequest): RenamePlan;
  }
}
