import fc from "fast-check";
import { expect, test } from "vitest";
import * as Y from "yjs";
import { applyChanges, applyEdits } from "#schemas";
import { createWorkspace } from "./create-workspace.ts";
import { ProjectDocument } from "./project-document.ts";
import { SaveState } from "./store.ts";

const START = new Map([
  ["a.story", "one\ntwo\nthree\n"],
  ["b.story", ""],
]);
const NAMES = ["a.story", "b.story", "c.story", "d/e.csv"];

/** Workspaces on copies of one document, each with a view that is fed only by its events. */
function openCopies(count) {
  const seed = new ProjectDocument(new Y.Doc());
  for (const [file, text] of START) seed.write(file, text);
  return Array.from({ length: count }, (_, index) => {
    const doc = new Y.Doc();
    doc.clientID = index + 1;
    Y.applyUpdate(doc, Y.encodeStateAsUpdate(seed.doc));
    const workspace = createWorkspace(new ProjectDocument(doc), { state: new SaveState(), edited() {} });
    const view = new Map(START);
    workspace.onChange((events) => {
      for (const event of events) {
        if (event.kind === "edited") view.set(event.file, applyEdits(view.get(event.file), event.edits));
        if (event.kind === "written") view.set(event.file, event.text);
        if (event.kind === "removed") view.delete(event.file);
      }
    });
    return { doc, workspace, view };
  });
}

function exchange(a, b) {
  Y.applyUpdate(a.doc, Y.encodeStateAsUpdate(b.doc));
  Y.applyUpdate(b.doc, Y.encodeStateAsUpdate(a.doc));
}

const gesture = fc.record({
  kind: fc.constantFrom("edit", "edit", "edit", "create", "move", "remove"),
  file: fc.constantFrom(...NAMES),
  newFile: fc.constantFrom(...NAMES),
  offsets: fc.array(fc.nat(20), { minLength: 4, maxLength: 4 }),
  text: fc.string({ unit: fc.constantFrom("a", "é", "\n", " "), maxLength: 5 }),
});

function changesFor({ kind, file, newFile, offsets, text }, texts) {
  if (kind === "create" || !texts.has(file)) return [{ kind: "create", file, text }];
  if (kind === "move" && newFile !== file) return [{ kind, file, newFile }];
  if (kind === "remove") return [{ kind, file }];
  const [a, b, c, d] = offsets
    .map((offset) => Math.min(offset, texts.get(file).length))
    .sort((x, y) => x - y);
  return [
    { kind: "edit", file, from: c, to: d, insert: text },
    { kind: "edit", file, from: a, to: b, insert: "X" },
  ];
}

test("random changes act as they do on plain strings, and undo and redo retrace them", () => {
  const property = fc.property(fc.array(gesture, { maxLength: 15 }), (gestures) => {
    const [{ workspace, view }] = openCopies(1);
    let expected = START;
    for (const each of gestures) {
      const changes = changesFor(each, expected);
      workspace.apply(changes);
      expected = applyChanges(expected, changes);
      expect(workspace.files().texts).toEqual(expected);
      expect(view).toEqual(expected);
    }
    while (workspace.canUndo()) workspace.undo();
    expect([workspace.files().texts, view]).toEqual([START, START]);
    while (workspace.canRedo()) workspace.redo();
    expect([workspace.files().texts, view]).toEqual([expected, expected]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("two copies that are edited apart converge, and so do their views", () => {
  const step = fc.tuple(fc.nat(1), gesture, fc.constantFrom("on", "on", "undo", "exchange"));
  const property = fc.property(fc.array(step, { maxLength: 20 }), (steps) => {
    const copies = openCopies(2);
    for (const [who, each, then] of steps) {
      const { workspace } = copies[who];
      workspace.apply(changesFor(each, workspace.files().texts));
      if (then === "undo") workspace.undo();
      if (then === "exchange") exchange(...copies);
    }
    exchange(...copies);
    const { texts } = copies[0].workspace.files();
    expect([copies[1].workspace.files().texts, copies[0].view, copies[1].view]).toEqual([
      texts,
      texts,
      texts,
    ]);
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test("an edit follows a file that someone else moved, and two new files of one name are both kept", () => {
  const [a, b] = openCopies(2);
  a.workspace.apply([{ kind: "move", file: "a.story", newFile: "z.story" }]);
  a.workspace.apply([{ kind: "create", file: "layout.csv", text: "from a\n" }]);
  b.workspace.apply([{ kind: "edit", file: "a.story", from: 0, to: 0, insert: "zero\n" }]);
  b.workspace.apply([{ kind: "create", file: "layout.csv", text: "from b\n" }]);
  exchange(a, b);
  expect(a.workspace.text("z.story")).toBe("zero\none\ntwo\nthree\n");
  expect(a.workspace.text("layout.csv")).toBe("from a\nfrom b\n");
});

test("a run of typing is one undo step, and a gesture is its own", () => {
  const [{ workspace }] = openCopies(1);
  const add = (insert, typing) => {
    const end = workspace.text("b.story").length;
    workspace.apply([{ kind: "edit", file: "b.story", from: end, to: end, insert }], { typing });
  };
  for (const key of "ab") add(key, true);
  add("!", false);
  for (const key of "cd") add(key, true);
  for (const text of ["ab!", "ab", ""]) {
    workspace.undo();
    expect(workspace.text("b.story")).toBe(text);
  }
});

test.each([
  [{ kind: "edit", file: "b.story", from: 0, to: 9, insert: "" }, /does not fit/],
  [{ kind: "edit", file: "none.story", from: 0, to: 0, insert: "x" }, /no file called none.story/],
  [{ kind: "create", file: "../x.story", text: "" }, /not a name/],
  [{ kind: "create", file: "A.story", text: "" }, /already a file called a.story/],
])("a list with the change %j changes nothing", (change, message) => {
  const [{ workspace }] = openCopies(1);
  expect(() => workspace.apply([{ kind: "create", file: "new.story", text: "x" }, change])).toThrow(message);
  expect(workspace.files().texts).toEqual(START);
});
