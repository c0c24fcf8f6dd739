import { expect, test } from "vitest";
import * as Y from "yjs";
import { commentChanges, readThreads } from "#workspace";
import { createWorkspace } from "../../workspace/create-workspace.ts";
import { ProjectDocument } from "../../workspace/project-document.ts";
import { SaveState } from "../../workspace/store.ts";
import { locate, placeAt } from "./locate.ts";

const A = "scenes/a.story";
const B = "scenes/b.story";
const LINE = "mara: The tide is out, and so am I.";
const TEXT = `== scene quay\nGulls.\n${LINE}\nRain.\n`;

function open(text) {
  const workspace = createWorkspace(new ProjectDocument(new Y.Doc()), {
    state: new SaveState(),
    edited() {},
  });
  workspace.apply([{ kind: "create", file: A, text }]);
  return workspace;
}

function nodesIn(workspace) {
  const [file, text] = [...workspace.files().texts].find(([, text]) => text.includes("scene quay")) ?? [];
  return { placeOf: () => file && { file, from: text.indexOf("=="), to: text.length } };
}

const replace = (old, insert) => ({
  kind: "edit",
  file: A,
  from: TEXT.indexOf(old),
  to: TEXT.indexOf(old) + old.length,
  insert,
});

test.each([
  ["a line is begun before it", "line", [replace("mara:", "New.\nmara:")], { text: LINE }],
  [
    "its middle is reworded",
    "line",
    [replace("tide is out", "sea is in")],
    { text: "mara: The sea is in, and so am I." },
  ],
  [
    "it is cut and pasted",
    "line",
    [replace(`${LINE}\n`, ""), replace("Gulls.", `${LINE}\nGulls.`)],
    { from: 14, text: LINE },
  ],
  ["its file is moved", "line", [{ kind: "move", file: A, newFile: B }], { file: B, text: LINE }],
  [
    "its scene goes to another file",
    "line",
    [replace(TEXT, ""), { kind: "create", file: B, text: TEXT }],
    { file: B, text: LINE },
  ],
  ["it is deleted", "line", [replace(`${LINE}\n`, "")], { text: "Rain.", isLost: true }],
  ["its scene is renamed", "node", [replace("quay", "harbour")], { text: "== scene harbour" }],
])("a comment finds its place when %s", (_, on, changes, expected) => {
  const workspace = open(TEXT);
  const place = placeAt(workspace, A, on === "node" ? 0 : TEXT.indexOf(LINE), { on, node: "quay" });
  workspace.apply(changes);
  const { isLost, ...found } = locate(workspace, nodesIn(workspace), place);
  expect({ ...found, isLost }).toMatchObject({ isLost: undefined, ...expected });
});

test("in another copy of the project, a comment goes to the line that is most like its own", () => {
  const place = placeAt(open(TEXT), A, TEXT.indexOf(LINE), { on: "line", node: "quay" });
  const copy = open(TEXT.replace("so am I", "so are we").replace("Gulls.", "One.\nTwo."));
  expect(locate(copy, nodesIn(copy), place).text).toBe("mara: The tide is out, and so are we.");
});

test("threads are read from a merged file, and lines that cannot be read are counted", () => {
  const entry = (id, rest) => ({ format: 1, id, author: "Ann", time: "2020-01-01T00:00:00Z", ...rest });
  const place = { on: "line", file: A, anchor: "", quote: "" };
  const reply = entry("2", { kind: "reply", thread: "1", text: "Yes." });
  const entries = [
    reply,
    entry("1", { kind: "comment", place, text: "Cut?" }),
    reply,
    entry("5", { kind: "edit", thread: "1", remark: "2", text: "Yes!", time: "2020-01-03T00:00:00Z" }),
    entry("6", { kind: "edit", thread: "1", remark: "2", text: "Maybe.", time: "2020-01-02T00:00:00Z" }),
    entry("7", { kind: "edit", thread: "1", remark: "1", text: "Keep.", author: "Bo" }),
    { ...reply, id: "3", format: 2 },
  ];
  const text = `${entries.map((line) => JSON.stringify(line)).join("\r\n")}\n<<<<<<< HEAD`;
  const [{ insert }] = commentChanges(text, entry("4", { kind: "resolve", thread: "1" }));
  expect(readThreads(text + insert)).toMatchObject({
    threads: [{ remarks: [{ text: "Cut?" }, { text: "Yes!" }], resolvedBy: "Ann" }],
    unread: 2,
  });
});
