import fc from "fast-check";
import { expect, test } from "vitest";
import * as Y from "yjs";
import { createWorkspace } from "./create-workspace.ts";
import { ProjectDocument } from "./project-document.ts";
import { SaveState } from "./store.ts";
import { UndoHistory } from "./undo-history.ts";

const edit = (insert, to = 0) => ({ kind: "edit", file: "a.story", from: 0, to, insert });
const [A, B] = ["assets/a.png", "assets/b.png"];

function open() {
  const project = new ProjectDocument(new Y.Doc());
  project.write("a.story", "");
  const disk = new Map();
  let versions = 0;
  const store = {
    isDown: false,
    state: new SaveState(),
    edited() {},
    readAsset: async (file) => new Blob([disk.get(file)]),
    async writeAsset(file, content) {
      if (store.isDown) throw new Error("The server is down.");
      disk.set(file, await content.text());
      project.assets.set(file, String(++versions));
    },
    async removeAsset(file) {
      disk.delete(file);
      project.assets.delete(file);
    },
  };
  const workspace = createWorkspace(project, store);
  const state = () => ({ ...Object.fromEntries(disk), text: workspace.text("a.story") });
  async function travel(direction) {
    workspace[direction]();
    await workspace.assetsFollowed();
  }
  return { workspace, store, state, travel };
}

test("steps of text and assets are undone and redone in their order", async () => {
  const part = fc.tuple(fc.constantFrom("write", "remove", "type"), fc.constantFrom(A, B));
  const steps = fc.array(fc.array(part, { minLength: 1, maxLength: 3 }), { maxLength: 6 });
  const property = fc.asyncProperty(steps, async (gestures) => {
    const { workspace, state, travel } = open();
    const states = [state()];
    let count = 0;
    for (const parts of gestures) {
      const step = Symbol("step");
      for (const [kind, file] of parts) {
        const insert = `${count++} `;
        if (kind === "write") await workspace.writeAsset(file, new Blob([insert]), step);
        else if (kind === "remove") await workspace.removeAsset(file, step);
        else workspace.apply([edit(insert)], { step });
      }
      states.push(state());
    }
    for (const direction of ["undo", "redo", "undo"]) {
      for (const expected of states.reverse().slice(1)) {
        await travel(direction);
        expect(state()).toEqual(expected);
      }
    }
    expect(workspace.canUndo()).toBe(false);
  });
  await fc.assert(property, { seed: 5, numRuns: 100 });
});

test("undo leaves a file that someone else has changed since", async () => {
  const { workspace, store, state, travel } = open();
  await workspace.writeAsset(A, new Blob(["mine"]));
  await store.writeAsset(A, new Blob(["the artist's"]));
  await expect(travel("undo")).rejects.toThrow("changed elsewhere");
  expect(state()[A]).toBe("the artist's");
});

test("a deleted file outlasts an undo that fails", async () => {
  const { workspace, store, state, travel } = open();
  await store.writeAsset(A, new Blob(["the only copy"]));
  await workspace.removeAsset(A);
  store.isDown = true;
  await expect(travel("undo")).rejects.toThrow("down");
  store.isDown = false;
  await travel("undo");
  expect(state()[A]).toBe("the only copy");
});

test("each pause in the typing starts a step", () => {
  const text = new Y.Doc().getText();
  const steps = new UndoHistory(new Y.UndoManager(text, { captureTimeout: 0 }), { repeat: async () => [] });
  steps.begin();
  text.insert(0, "one");
  text.insert(3, " two");
  steps.travel("undo");
  expect(text.toJSON()).toBe("one");
});

test("an asset that comes in while a file is being typed in is a step of its own", async () => {
  const { workspace, state, travel } = open();
  workspace.apply([edit("one")], { typing: true });
  await workspace.writeAsset(A, new Blob(["art"]), Symbol("import"));
  workspace.apply([edit("two ")], { typing: true });
  for (const expected of [{ [A]: "art", text: "one" }, { text: "one" }, { text: "" }]) {
    await travel("undo");
    expect(state()).toEqual(expected);
  }
});

async function move(workspace) {
  const step = Symbol("move");
  await workspace.writeAsset(B, await workspace.readAsset(A), step);
  await workspace.removeAsset(A, step);
  workspace.apply([edit("b")], { step });
}

test("undo passes over typing that came to nothing, and takes back all of the step before", async () => {
  const { workspace, store, state, travel } = open();
  await store.writeAsset(A, new Blob(["art"]));
  await move(workspace);
  for (const key of [edit("x"), edit("", 1)]) workspace.apply([key], { typing: true });
  await travel("undo");
  expect(state()).toEqual({ [A]: "art", text: "" });
});

test.each(["down", "changed elsewhere"])("a moved file that cannot go back stays: %s", async (cause) => {
  const { workspace, store, state, travel } = open();
  await store.writeAsset(A, new Blob(["the only copy"]));
  await move(workspace);
  if (cause === "down") store.isDown = true;
  else await store.writeAsset(A, new Blob(["the artist's"]));
  await expect(travel("undo")).rejects.toThrow(cause);
  expect(state()[B]).toBe("the only copy");
});
