import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { readPositions, setPositions } from "#edits";
import { applyChanges } from "#schemas";

function moved(text, ids, x) {
  const texts = new Map([["layout.csv", text]]);
  const rows = new Map(ids.map((id) => [id, { x, y: 0 }]));
  return applyChanges(texts, setPositions({ texts }, rows)).get("layout.csv");
}

test("git's union merge keeps the moves of two branches that moved different nodes", () => {
  const folder = mkdtempSync(join(tmpdir(), "scenewright-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const node = fc.record({ hasRow: fc.boolean(), mover: fc.constantFrom("ours", "theirs", "nobody") });
  const property = fc.property(fc.array(node, { minLength: 2, maxLength: 8 }), (nodes) => {
    const ids = (wanted) => nodes.flatMap((one, index) => (wanted(one) ? `n${index}` : []));
    const [ours, theirs] = ["ours", "theirs"].map((side) => ids(({ mover }) => mover === side));
    const base = moved(
      "",
      ids(({ hasRow }) => hasRow),
      1,
    );
    const versions = { ours: moved(base, ours, 2), base, theirs: moved(base, theirs, 3) };
    for (const [name, text] of Object.entries(versions)) writeFileSync(join(folder, name), text);
    const merged = execFileSync("git", ["merge-file", "--union", "-p", ...Object.keys(versions)], {
      cwd: folder,
    });
    expect(readPositions(merged.toString())).toEqual(readPositions(moved(versions.ours, theirs, 3)));
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
});
