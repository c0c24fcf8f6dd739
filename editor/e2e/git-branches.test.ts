import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Compiler, compileProject } from "#compiler";
import { addNode, readPositions, setPositions } from "#edits";
import { applyChanges } from "#schemas";
import { readFolder, writeTextFile } from "#server";
import { scenewright } from "./command.ts";
import { makeFolder } from "./temporary-folder.ts";

const STORY = "scenes/chapter-1.story";

/** A new project, in a folder of a repository. */
function repository() {
  const root = makeFolder({}).folder;
  const folder = join(root, "game");
  scenewright("new", folder);
  const settings = [
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.org",
    "-c",
    "commit.gpgsign=false",
  ];
  const git = (...args) => execFileSync("git", [...settings, ...args], { cwd: root, encoding: "utf8" });
  git("init", "-qb", "main");

  /** Makes gestures as the editor does, lets it record the lines' ids, and commits. Gives each line's id. */
  async function commit(...gestures) {
    const compiler = new Compiler([], { remembersIds: true });
    let files = await readFolder(folder);
    for (const gesture of gestures) {
      files = {
        ...files,
        texts: applyChanges(files.texts, gesture({ snapshot: compiler.compile(files), files }, compiler)),
      };
    }
    for (const [file, text] of files.texts) writeTextFile(folder, file, text);
    git("add", "-A");
    git("commit", "-qm", "Write");
    return idsIn(files);
  }
  return { folder, git, commit };
}

function idsIn(files) {
  const { nodes } = compileProject(files).program;
  return Object.fromEntries(
    nodes.map(({ id, code }) => [id, code.flatMap((op) => (op.op === "line" ? op.id : []))]),
  );
}

const record = (_, compiler) => compiler.recordIds();
const move =
  (id, x) =>
  ({ files }) =>
    setPositions(files, new Map([[id, { x, y: 0 }]]));
const type =
  (old, insert) =>
  ({ files }) => {
    const from = files.texts.get(STORY).indexOf(old);
    return [{ kind: "edit", file: STORY, from, to: from + old.length, insert }];
  };
const addAfter = (node, words) => (story) =>
  addNode(story, { file: STORY, kind: "scene", words, from: { node, kind: "option", index: 0 } }).changes;

test.each([
  ["both create layout.csv and strings.csv", []],
  ["both change them", [move("dry", 1), move("damp", 2), record]],
])("branches that change different scenes merge when %s", async (_, setUp) => {
  const { folder, git, commit } = repository();
  await commit(...setUp);
  git("checkout", "-qb", "theirs");
  const theirs = await commit(
    type("run for it.", "run for home.\nThe rain follows."),
    type("certainly weather", "certainly wet weather"),
    move("damp", 20),
    record,
  );
  git("checkout", "-q", "main");
  const ours = await commit(
    type("just begun to rain", "just started to rain"),
    addAfter("doorstep", "porch"),
    type("== scene porch\n", "== scene porch\nIt is dry here.\n-> street\n"),
    move("dry", 10),
    move("porch", 30),
    record,
  );
  git("merge", "-q", "--no-edit", "theirs");

  const merged = await readFolder(folder);
  expect(compileProject(merged).diagnostics).toEqual([]);
  expect(idsIn(merged)).toEqual({ ...ours, damp: theirs.damp, street: theirs.street });
  const positions = Array.from(readPositions(merged.texts.get("layout.csv")), ([id, { x }]) => [id, x]);
  expect(Object.fromEntries(positions)).toEqual({ dry: 10, damp: 20, porch: 30 });
});

test("diff reviews revisions, and takes a revision's name as text", async () => {
  const { folder, git, commit } = repository();
  await commit();
  await commit(type("robin.trust += 2", "robin.trust += 1"), type("* Go as", "* Stay in\n* Go as"), record);
  const review = JSON.parse(scenewright("diff", folder, "HEAD~1", "main", "--json").stdout);
  expect(review.routes.changes).toMatchObject([{ id: "dry", before: "reachable", after: "impossible" }]);
  expect(review.scenes.flatMap(({ lines }) => lines)).toMatchObject([
    { subject: "option", change: "added", after: "* Stay in" },
    { subject: "effect", change: "changed", after: "@set robin.trust += 1" },
  ]);
  expect(scenewright("diff", folder, "HEAD~1").stdout).toContain('"Room for two" can no longer be reached');
  expect(scenewright("diff", folder).stdout).toContain("Nothing changed from git:HEAD");
  expect(scenewright("diff", folder, "--", "--output=made")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("is not a git revision"),
  });
  expect(git("status", "--porcelain")).toBe("");
});
