import type { DeclarationChange, LineChange, ReachChange, SceneChange, StoryChanges } from "./types.ts";

// The words for a review, which the editor and the command line share.

export function describeReach({ kind, title, before, after, reason }: ReachChange): string {
  const subject = `The ${before ? "" : "new "}${kind} "${title}"`;
  if (after === "reachable")
    return before === "impossible" ? `${subject} can now be reached.` : `${subject} now has a known route.`;
  if (after === "impossible")
    return `${subject} ${before === "reachable" ? "can no longer" : "cannot"} be reached: ${reason}`;
  const earlier = before ? `was ${before}, and now has` : "has";
  return `${subject} ${earlier} neither a known route nor a proof that there is none.`;
}

/** What happened to a scene as a whole. */
export function describeScene({ before, after }: SceneChange): string[] {
  if (!before) return ["added"];
  if (!after) return ["removed"];
  return [
    ...(before.name === after.name ? [] : [`renamed from ${before.name}`]),
    ...(before.kind === after.kind ? [] : [`was ${before.kind === "ending" ? "an" : "a"} ${before.kind}`]),
    ...(before.file === after.file ? [] : [`moved from ${before.file}`]),
  ];
}

export function describeLine({ subject, change, from }: LineChange): string {
  return `${subject} ${change}${from ? ` from ${from}` : ""}`;
}

export function describeDeclaration({ subject, name, change }: DeclarationChange): string {
  return change === "renamed" ? `${subject} renamed` : `${subject} ${name} ${change}`;
}

export function hasChanges({ declarations, scenes, files }: StoryChanges): boolean {
  return declarations.length + scenes.length + files.length > 0;
}
