import { realpathSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { Doc } from "yjs";
import { ProjectDocument } from "#workspace";
import { makeFolder } from "../e2e/temporary-folder.ts";
import { newJournal, readJournal } from "./journal.ts";
import { Mirror } from "./mirror.ts";

const JOURNAL = ".scenewright/journal.jsonl";
const FILE = "a.story";

function start(disk) {
  const root = realpathSync(disk.folder);
  const project = new ProjectDocument(new Doc());
  const mirror = new Mirror(project.doc, readJournal(root) ?? newJournal(root));
  onTestFinished(() => mirror.close());
  mirror.sync();
  return { project, mirror };
}

test("edits that reached only the journal are merged with what changed on disk after a crash", () => {
  const disk = makeFolder({ [FILE]: "one\ntwo\nthree\n" });
  start(disk).project.write(FILE, "ONE\ntwo\nthree\n");
  disk.write(FILE, "one\ntwo\nTHREE\n");
  expect(start(disk).project.text(FILE)).toBe("ONE\ntwo\nTHREE\n");
  expect(disk.read(FILE)).toBe("ONE\ntwo\nTHREE\n");
});

test.each(["one\n", "one two\n"])("a crash during a write that left %j on disk doubles nothing", (onDisk) => {
  const disk = makeFolder({ [FILE]: "one\n" });
  const { project, mirror } = start(disk);
  project.write(FILE, "one two\n");
  mirror.sync();
  project.write(FILE, "one two three\n");
  // Takes out the entry that says the write was finished.
  const lines = disk.read(JOURNAL).split("\n");
  const finished = lines.findLastIndex((line) => line.startsWith('{"mirrored"'));
  expect(lines[finished - 1]).toMatch(/^\{"writing"/);
  lines.splice(finished, 1);
  disk.write(JOURNAL, lines.join("\n"));
  disk.write(FILE, onDisk);

  start(disk);
  expect(disk.read(FILE)).toBe("one two three\n");
});

test("the journal stays small, and comes back if its folder is deleted", () => {
  const disk = makeFolder({ [FILE]: "" });
  const { project, mirror } = start(disk);
  for (let round = 0; round < 30; round++) {
    project.write(FILE, String(round % 10).repeat(100_000));
    mirror.sync();
  }
  expect(disk.read(JOURNAL).length).toBeLessThan(2_500_000);

  disk.remove(".scenewright");
  mirror.sync();
  project.write(FILE, "only in the journal\n");
  start(disk);
  expect(disk.read(FILE)).toBe("only in the journal\n");
});
