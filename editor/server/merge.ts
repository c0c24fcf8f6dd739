import { applyEdits } from "#schemas";
import type { TextEdit } from "#schemas";
import { lineEdits } from "#workspace";

/** A stretch of the base, with each side's edits to it. */
interface Stretch {
  from: number;
  to: number;
  sides: [TextEdit[], TextEdit[]];
}

function stretchesOf(base: string, ours: string, theirs: string): Stretch[] {
  const edits = [
    ...lineEdits(base, ours).map((edit) => ({ ...edit, side: 0 as const })),
    ...lineEdits(base, theirs).map((edit) => ({ ...edit, side: 1 as const })),
  ].sort((a, b) => a.from - b.from || a.to - b.to);

  const stretches: Stretch[] = [];
  for (const edit of edits) {
    let last = stretches.at(-1);
    const joins = last && (edit.from < last.to || edit.to === last.to || edit.from === base.length);
    if (!last || !joins) stretches.push((last = { from: edit.from, to: edit.to, sides: [[], []] }));
    last.to = Math.max(last.to, edit.to);
    last.sides[edit.side].push({ from: edit.from - last.from, to: edit.to - last.from, insert: edit.insert });
  }
  return stretches;
}

function bothVersions(base: string, { from, to, sides }: Stretch): string {
  const [ours = "", theirs = ""] = sides.map((edits) =>
    edits.length > 0 ? applyEdits(base.slice(from, to), edits) : "",
  );
  if (ours === theirs || theirs === "") return ours;
  return ours === "" || ours.endsWith("\n") ? ours + theirs : `${ours}\n${theirs}`;
}

/**
 * Merges by lines. Where both sides changed the same lines, both versions stay, ours first. Undefined
 * stands for no file, and a change wins over a removal.
 */
export function mergeTexts(base?: string, ours?: string, theirs?: string): string | undefined {
  if (theirs === base || theirs === ours) return ours;
  if (ours === base) return theirs;
  if (ours === undefined || theirs === undefined) return ours ?? theirs;
  const common = base ?? "";
  const edits = stretchesOf(common, ours, theirs).map((stretch) => ({
    ...stretch,
    insert: bothVersions(common, stretch),
  }));
  return applyEdits(common, edits);
}
