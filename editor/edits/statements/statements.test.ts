import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as Y from "yjs";
import { parseScript, walk } from "#language";
import { applyChanges } from "#schemas";
import { createWorkspace } from "../../workspace/create-workspace.ts";
import { ProjectDocument } from "../../workspace/project-document.ts";
import { SaveState } from "../../workspace/store.ts";
import { commentText, commentsAbove, setComments } from "./comments.ts";
import { setHeader } from "./header.ts";
import { setModifier } from "./modifiers.ts";
import { takesBody } from "./script-node.ts";
import {
  appendStatements,
  insertStatements,
  moveStatement,
  removeStatement,
  replaceBody,
  unitOf,
} from "./structure.ts";

function open(text) {
  const node = {
    file: "a.story",
    text,
    ...parseScript(text).find(({ tree }) => tree.head?.name.text === "a"),
  };
  const all = [];
  walk(node.tree.body, (statement) => all.push(statement));
  const own = ({ from, to }) => node.tree.source.slice(from, to);
  const at = (start) => all.find((statement) => own(statement).startsWith(start));
  const after = (changes) => applyChanges(new Map([[node.file, text]]), changes).get(node.file);
  return { node, all, own, at, after };
}

function edited(body, edit, rest = "") {
  const { node, at, after } = open(`== scene a\n${body}${rest}`);
  return after(edit(node, at)).slice("== scene a\n".length, rest ? -rest.length : undefined);
}

describe("inserting", () => {
  test("a first body is indented as the rest of the file is", () => {
    const add = (node, at) => appendStatements(node, at("* Go"), "@if x\n  -> b");
    expect(edited("* Go  ", add, "\n== scene b\n* Stay\n\tFine.")).toBe("* Go  \n\t@if x\n\t\t-> b");
  });

  test("a line goes below the header, and never between two branches", () => {
    expect(edited("@title A\nTwo\n", (node) => insertStatements(node, { index: 0 }, "One"))).toBe(
      "@title A\nOne\nTwo\n",
    );
    const add = (node) => insertStatements(node, { index: 1 }, "New");
    expect(edited("@if x\n  A\n@else\n  B\n\n", add)).toBe("@if x\n  A\n@else\n  B\nNew\n\n");
  });

  test("a body is replaced", () => {
    const edit = (node, at) => replaceBody(node, at("* Go"), "-> b");
    expect(edited("* Go\n    A\n    B\nC", edit)).toBe("* Go\n    -> b\nC");
  });
});

describe("removing", () => {
  const remove = (start) => (node, at) => removeStatement(node, at(start));

  test("comments outlive the option that held them", () => {
    expect(edited("* Go\n  // why\n  A\nB\n", remove("* Go"))).toBe("  // why\nB\n");
  });

  test("the other branches still play when they did", () => {
    expect(edited("@if x or y\n  A\n@else\n  B\n", remove("@if"))).toBe("@if not (x or y)\n  B\n");
    expect(edited("@if x\n@else if y\n  B\n", remove("@if"))).toBe("@if y\n  B\n");
  });

  test("two choices stay two", () => {
    expect(edited("* A\nThen\n* B\n", remove("Then"))).toBe("* A\n---\n* B\n");
  });
});

test("a move takes the comment above and all branches along, and indents them", () => {
  const move = (node, at) => moveStatement(node, at("@else"), { parent: at("* Go"), index: 0 });
  expect(edited("// why\n@if x\n  A\n@else\n  B\n* Go", move)).toBe(
    "* Go\n  // why\n  @if x\n    A\n  @else\n    B",
  );
  const inside = (node, at) => moveStatement(node, at("* Go"), { parent: at("* In"), index: 0 });
  expect(() => edited("* Go\n  * In", inside)).toThrow("inside itself");
});

test("modifiers and header lines are set and cleared", () => {
  const set = (name, value) => (node, at) => setModifier(node, at("*"), name, value);
  expect(edited("* Go  @if x @ONCE ", set("if", "y > 1"))).toBe("* Go  @if y > 1 @ONCE ");
  expect(edited("* Go  @if x @ONCE ", set("once", false))).toBe("* Go  @if x ");
  expect(edited("* Go @if x", set("flirt", true))).toBe("* Go @if x @flirt");
  expect(edited("@Title   Old\nA", (node) => setHeader(node, "title", "New"))).toBe("@Title   New\nA");
  expect(edited("@pool x\n@once\nA", (node) => setHeader(node, "pool", "y", 1))).toBe(
    "@pool x\n@pool y\n@once\nA",
  );
  expect(edited("@pool x\n@once\nA", (node) => setHeader(node, "once", false))).toBe("@pool x\nA");
});

test("a statement's comments are reworded, added to and removed, and others stay", () => {
  const set = (text) => (node, at) => setComments(node, at("B"), text);
  const script = "// top\n* Go\n  //one\n  // two\n  B\n// end";
  expect(edited(script, set("one\n2\nthree"))).toBe("// top\n* Go\n  //one\n  // 2\n  // three\n  B\n// end");
  expect(edited(script, set(""))).toBe("// top\n* Go\n  B\n// end");
  expect(edited(script, (node) => setComments(node, undefined, "last"))).toBe(script.replace("end", "last"));
});

const { block } = fc.letrec((tie) => ({
  block: fc.array(tie("statement"), { maxLength: 4 }).map((statements) => statements.flat()),
  body: fc
    .tuple(fc.constantFrom(" ", "  ", "\t", "    "), tie("block"))
    .map(([step, lines]) => lines.map((line) => step + line)),
  statement: fc.oneof(
    { maxDepth: 3 },
    fc
      .constantFrom(
        "mara:   Line #  ",
        "Words # @once",
        "// note #",
        "",
        "@sett #",
        "-> # b",
        "{{ # open",
        "->  b#",
      )
      .map((line) => [line]),
    tie("body").map((body) => ["*  Option #", ...body]),
    fc.tuple(tie("body"), tie("body")).map(([yes, no]) => ["@if  x#", ...yes, "@else if y#", ...no]),
  ),
}));

test("random gestures on untidy scripts touch only their own lines, break nothing, and are undone", () => {
  const gesture = fc.tuple(
    fc.constantFrom("insert", "remove", "move", "modify", "comment"),
    fc.nat(),
    fc.nat(),
    fc.nat(5),
  );
  const property = fc.property(block, fc.array(gesture, { maxLength: 6 }), (lines, gestures) => {
    let count = 0;
    const [above, below] = ["// top\n== scene z\n  odd \n\n== scene a\n@title  T", "\n\n==  scene b\n* ?"];
    let text = `${above}\n${lines.join("\n").replaceAll("#", () => String(count++))}\nLast${below}`;
    const project = new ProjectDocument(new Y.Doc());
    project.write("a.story", text);
    const workspace = createWorkspace(project, { state: new SaveState(), edited() {} });
    const earlier = [];
    for (const [kind, pick, parentPick, index] of gestures) {
      const { node, all, own } = open(text);
      const statement = all[pick % all.length];
      if (!statement) break;
      const parents = [undefined, ...all.filter(takesBody)];
      const slot = { parent: parents[parentPick % parents.length], index };
      const touched = [];
      walk(kind === "insert" || kind === "comment" ? [] : unitOf(node.tree, statement), (inner) =>
        touched.push(inner),
      );
      if (kind === "move" && touched.includes(slot.parent)) continue;
      if (kind === "modify" && statement.kind !== "line" && statement.kind !== "option") continue;

      const fresh = `New ${count++}`;
      workspace.apply(
        {
          insert: () => insertStatements(node, slot, fresh),
          remove: () => removeStatement(node, statement),
          move: () => moveStatement(node, statement, slot),
          modify: () => setModifier(node, statement, "if", `v${count}`),
          comment: () => setComments(node, statement, `${fresh}\nand more`),
        }[kind](),
      );
      const result = workspace.text("a.story");
      if (result !== text) earlier.push(text);
      const next = open(result);
      expect(result.startsWith(above) && result.endsWith(below)).toBe(true);
      expect(next.node.tree.problems.length).toBeLessThanOrEqual(node.tree.problems.length);
      const comments = ({ tree }) => tree.comments.map((comment) => comment.text).sort();
      if (kind !== "comment") expect(comments(next.node)).toEqual(comments(node));
      else
        expect(commentsAbove(next.node.tree, next.all[pick % all.length]).map(commentText)).toEqual([
          fresh,
          "and more",
        ]);

      const kept = all.filter((other) => !touched.includes(other) && other.kind !== "separator");
      const wholeLine = (tree, { line }) => tree.source.split("\n")[line];
      const keptLines = kept.map((other) => wholeLine(node.tree, other));
      const nextLines = next.all.map((other) => wholeLine(next.node.tree, other));
      expect(nextLines.filter((line) => keptLines.includes(line))).toEqual(keptLines);
      if (kind === "insert" || kind === "move") {
        const landed = kind === "insert" ? fresh : own(statement);
        const home = slot.parent
          ? next.all.find((other) => next.own(other) === own(slot.parent))
          : next.node.tree;
        expect(home.body.map(next.own)).toContain(landed);
      }
      text = result;
    }
    while (earlier.length > 0) {
      workspace.undo();
      expect(workspace.text("a.story")).toBe(earlier.pop());
    }
  });
  fc.assert(property, { seed: 11, numRuns: 400 });
});
