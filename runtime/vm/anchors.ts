import type { ProgramNode, SavedAnchor } from "#schemas";

interface Anchor extends SavedAnchor {
  pc: number;
  /** What it says. Twins say the same. */
  content: string;
}

const listed = new WeakMap<ProgramNode, Anchor[]>();

function listAnchors(node: ProgramNode): Anchor[] {
  const known = listed.get(node);
  if (known) return known;
  const anchors = node.code.flatMap((op, pc): Anchor[] => {
    if (op.op === "choice")
      return op.options.map(({ id, text }) => ({ id, pc, content: JSON.stringify(["*", text]) }));
    if (!("id" in op) || op.op === "once") return [];
    return [{ id: op.id, pc, content: JSON.stringify({ ...op, id: 0, at: 0, expression: 0 }) }];
  });
  markTwins(anchors);
  listed.set(node, anchors);
  return anchors;
}

function countBy(anchors: Anchor[], keyOf: (anchor: Anchor) => string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const anchor of anchors) counts.set(keyOf(anchor), (counts.get(keyOf(anchor)) ?? 0) + 1);
  return counts;
}

/** Notes for each anchor the nearest lines around it that have no twin, and its rank among its twins there. */
function markTwins(anchors: Anchor[]): void {
  const totals = countBy(anchors, ({ content }) => content);
  let before = "";
  let gap: Anchor[] = [];
  const closeGap = (after: string): void => {
    const sizes = countBy(gap, ({ content }) => content);
    const ranks = new Map<string, number>();
    for (const anchor of gap) {
      const rank = ranks.get(anchor.content) ?? 0;
      ranks.set(anchor.content, rank + 1);
      anchor.around = {
        before,
        after,
        rank,
        near: sizes.get(anchor.content)!,
        total: totals.get(anchor.content)!,
      };
    }
    gap = [];
  };
  for (const [index, anchor] of anchors.entries()) {
    if (totals.get(anchor.content)! > 1) {
      gap.push(anchor);
      continue;
    }
    closeGap(anchor.id);
    let next = index + 1;
    while (next < anchors.length && totals.get(anchors[next]!.content)! > 1) next++;
    anchor.around = { before, after: anchors[next]?.id ?? "", rank: 0, near: 1, total: 1 };
    before = anchor.id;
  }
  closeGap("");
}

/** What a save records of the op at `pc`: one anchor, one for each option of a choice, or none. */
export function anchorsAt(node: ProgramNode, pc: number): SavedAnchor[] {
  return listAnchors(node)
    .filter((anchor) => anchor.pc === pc)
    .map(({ id, around }) => ({ id, around }));
}

/**
 * Lines with the same text are told apart only by their order, so adding or removing one can hand its id to
 * another. An id is therefore trusted alone only when its line had no twin and has none now.
 */
function locate(anchors: Anchor[], saved: SavedAnchor): Anchor | undefined {
  const named = anchors.find(({ id }) => id === saved.id);
  const then = saved.around;
  const now = named?.around;
  if (!named || !then || !now || (then.total === 1 && now.total === 1)) return named;

  const inSameGap = anchors.filter(
    ({ content, around }) =>
      content === named.content && around?.before === then.before && around.after === then.after,
  );
  if (inSameGap.length === then.near) return inSameGap[then.rank];
  const keptNeighbour =
    (now.before === then.before && now.before !== "") || (now.after === then.after && now.after !== "");
  return now.total === then.total && now.near === then.near && now.rank === then.rank && keptNeighbour
    ? named
    : undefined;
}

/** The op that saved anchors stand for now. For a choice that was split, the part with most of its options. */
export function findAnchors(node: ProgramNode, saved: readonly SavedAnchor[]): number | undefined {
  const anchors = listAnchors(node);
  const found = saved.flatMap((anchor) => locate(anchors, anchor) ?? []);
  const votes = [...countBy(found, ({ pc }) => String(pc))].sort((a, b) => b[1] - a[1]);
  return votes[0] && Number(votes[0][0]);
}
