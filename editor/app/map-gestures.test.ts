import { diffArrays } from "diff";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as Y from "yjs";
import { Compiler } from "#compiler";
import * as edits from "#edits";
import { createWorkspace } from "../workspace/create-workspace.ts";
import { ProjectDocument } from "../workspace/project-document.ts";
import { SaveState } from "../workspace/store.ts";

const NAMES = ["quay", "Deck", "café", "hold", "end_1"];
const CHAPTERS = ["scenes/a.story", "scenes/b.story"];

const name = fc.constantFrom(...NAMES, "nowhere");
const plain = fc.oneof(
  fc.constantFrom("Rain.  ", "mara:   Late 🙂", "", "\t", "// why", "//no space -> quay", "@set coins += 1"),
  fc.constantFrom("@set = broken", "-> ", "@nonsense", "{{unclosed", "@end", "@draw gulls", "-> ending"),
  name.chain((to) => fc.constantFrom(`-> ${to}`, `->   ${to}  `, `-> ${to}  @if coins>1`, `@call  ${to}`)),
);
const block = fc
  .tuple(
    fc.constantFrom("* Go", "*   Stay @once ", "@if coins > 2"),
    fc.constantFrom("  ", "\t", "     "),
    fc.array(plain, { maxLength: 3 }),
  )
  .map(([head, indent, body]) => [head, ...body.map((line) => indent + line)].join("\n"));
const node = fc.tuple(
  fc.constantFrom("", "\n", "\n// About the next one\n"),
  fc.constantFrom("== scene ", "==  Scene\t", "== date ", "== ending "),
  fc.constantFrom("", "@title A title\n", "@pool gulls\n// note: old\n"),
  fc.array(fc.oneof(plain, block), { maxLength: 5 }),
);
const project = fc
  .tuple(fc.tuple(...NAMES.map(() => node)), fc.constantFrom("", "\n", "\n== broken head\nLost?\n"))
  .map(([nodes, end]) => {
    const texts = nodes.map(
      ([above, head, header, body], index) => `${above}${head}${NAMES[index]}\n${header}${body.join("\n")}`,
    );
    return {
      "project.yaml": "format: 1\ntitle: T\nstart: quay\nvariables:\n  coins: 1\n",
      "cast.yaml": "mara:\n  name: Mara\n",
      "layout.csv": "Node;X;Y\nQUAY;1;2\nhold;3;4\nquay;5;6",
      [CHAPTERS[0]]: `// top\n${texts.slice(0, 3).join("\n")}${end}`,
      [CHAPTERS[1]]: texts.slice(3).join("\n") + end,
    };
  });

function open(files) {
  const document = new ProjectDocument(new Y.Doc());
  for (const [file, text] of Object.entries(files)) document.write(file, text);
  const workspace = createWorkspace(document, { state: new SaveState(), edited() {} });
  const compiler = new Compiler();
  const read = () => ({ files: workspace.files(), snapshot: compiler.compile(workspace.files()) });
  return { workspace, read };
}

/** The script lines that went and came, byte for byte. Empty lines that part two nodes are left out. */
function difference(before, after) {
  const linesOf = ({ files }) =>
    CHAPTERS.flatMap((file) => files.texts.get(file).split("\n")).filter(Boolean);
  const parts = diffArrays(linesOf(before), linesOf(after));
  const lines = (side) => parts.flatMap((part) => (part[side] ? part.value : []));
  return { removed: lines("removed"), added: lines("added") };
}

const nth = (list, number) => list[number % list.length];
const waysOut = ({ exits }) => exits.map(({ kind, target, condition }) => `${kind} ${target} ${condition}`);
const meaning = (summary) => [
  summary.kind,
  summary.words,
  summary.notes,
  summary.options.length,
  waysOut(summary),
];
const WAY_OUT = /^\s*(->|@call|@draw|@end)/;

function outletOf(from, number) {
  const kind = nth(["next", "option", "exit", "new-option"], number);
  const count = { option: from.options.length, exit: from.exits.length }[kind];
  return count === 0
    ? { node: from.id, kind: "next" }
    : { node: from.id, kind, index: (number >> 2) % count, text: "Pay @once" };
}

function expectLeads(from, outlet, before, target) {
  if (outlet.kind === "exit") {
    const { condition } = before.exits[outlet.index];
    return expect(from.exits[outlet.index]).toMatchObject({ target, condition });
  }
  const options =
    { next: [{}], option: [from.options[outlet.index]] }[outlet.kind] ??
    from.options.filter(({ text }) => text === "Pay @once");
  const jumps = from.exits.filter(
    ({ kind, option }) => kind === "jump" && options.some(({ at }) => at === option),
  );
  expect(jumps.map((exit) => exit.target)).toContain(target);
}

/** Each gives its changes, the nodes that it may alter, and a check of the result. */
const GESTURES = {
  connect(story, from, to, number) {
    const outlet = outletOf(from, number);
    return [
      edits.connect(story, outlet, to.id),
      [from.id],
      (nodes, { removed, added }) => {
        expectLeads(nodes.get(from.id), outlet, from, to.id);
        expect(removed).toEqual(removed.slice(0, 1).filter((line) => WAY_OUT.test(line)));
        expect(added.length).toBeLessThanOrEqual(outlet.kind === "new-option" ? 2 : 1);
      },
    ];
  },
  add(story, from, _, number) {
    const outlet = outletOf(from, number);
    const { id, changes } = edits.addNode(story, {
      file: nth(CHAPTERS, number >> 4),
      kind: "date",
      words: "The [b] end!",
      from: outlet,
    });
    return [
      changes,
      [from.id],
      (nodes, { removed }) => {
        expect(nodes.get(id)).toMatchObject({ kind: "date", title: "The [b] end!", lines: 0, exits: [] });
        expectLeads(nodes.get(from.id), outlet, from, id);
        expect(removed).toEqual(removed.slice(0, 1).filter((line) => WAY_OUT.test(line)));
      },
    ];
  },
  disconnect(story, from, _, number) {
    if (from.exits.length === 0) return undefined;
    const index = number % from.exits.length;
    return [
      edits.disconnect(story, from.id, index),
      [from.id],
      (nodes, { removed, added }) => {
        expect(waysOut(nodes.get(from.id))).toEqual(waysOut(from).toSpliced(index, 1));
        expect(removed).toEqual([expect.stringMatching(WAY_OUT)]);
        expect(added.filter((line) => line.trim() !== "---")).toEqual([]);
      },
    ];
  },
  delete(story, from, _, number) {
    const disconnect = number % 2 === 0;
    const callers = [...story.snapshot.nodes.values()].filter(({ exits }) =>
      exits.some(({ target }) => target === from.id),
    );
    const touched = [from, ...(disconnect ? callers : [])].map(({ id }) => id);
    return [
      edits.deleteNodes(story, [from.id], { disconnect }),
      touched,
      (nodes, { removed, added }, files) => {
        expect(nodes.has(from.id)).toBe(false);
        expect(edits.readPositions(files.texts.get("layout.csv")).has(from.id)).toBe(false);
        expect(removed.filter((line) => line.startsWith("=="))).toHaveLength(1);
        expect(added.filter((line) => line.trim() !== "---")).toEqual([]);
        for (const caller of callers.filter((other) => disconnect && other !== from)) {
          const kept = caller.exits.filter(({ target }) => target !== from.id);
          expect(waysOut(nodes.get(caller.id))).toEqual(waysOut({ exits: kept }));
        }
      },
    ];
  },
  move(story, from, to, number) {
    const file = nth(CHAPTERS, number);
    return [
      edits.moveToChapter(story, [from.id, to.id], file),
      [],
      (_, { removed, added }, __, chapters) => {
        expect(chapters.find((chapter) => chapter.file === file).nodes).toEqual(
          expect.arrayContaining([from.id, to.id]),
        );
        expect(added.toSorted()).toEqual(removed.toSorted());
      },
    ];
  },
  kind(story, from, _, number) {
    const kind = nth(["scene", "date", "ending"], number);
    return [
      edits.changeKind(story, [from.id], kind),
      [from.id],
      (nodes, { removed, added }) => {
        expect(meaning(nodes.get(from.id))).toEqual(meaning({ ...from, kind }));
        expect(added).toEqual(removed.map((line) => line.replace(/[a-z]+/i, kind)));
      },
    ];
  },
  duplicate(story, from, to, number) {
    const { changes, ids } = edits.pasteNodes(
      story,
      edits.copyNodes(story, [from.id, to.id]),
      nth(CHAPTERS, number),
    );
    const copies = new Map(ids);
    return [
      changes,
      [],
      (nodes, { removed }) => {
        expect(removed).toEqual([]);
        const exits = from.exits.map((exit) => ({ ...exit, target: copies.get(exit.target) ?? exit.target }));
        expect(copies.get(from.id)).not.toBe(from.id);
        expect(meaning(nodes.get(copies.get(from.id)))).toEqual(meaning({ ...from, exits }));
      },
    ];
  },
  note(story, from, _, number) {
    const [index, text] = [number % (from.notes.length + 1), nth(["", "Too\nslow?"], number >> 3)];
    return [
      edits.setNote(story, from.id, index, text),
      [from.id],
      (nodes, { removed, added }) => {
        const notes = from.notes.toSpliced(index, 1, ...(text ? ["Too slow?"] : []));
        expect(meaning(nodes.get(from.id))).toEqual(meaning({ ...from, notes }));
        expect([...removed, ...added].filter((line) => !line.startsWith("// note: "))).toEqual([]);
      },
    ];
  },
  place(story, from, _, x) {
    const wanted = new Map([[from.id, { x, y: -x - 1 }]]);
    return [
      edits.setPositions(story.files, wanted),
      [],
      (__, lines, files) => {
        const before = edits.readPositions(story.files.texts.get("layout.csv"));
        expect(edits.readPositions(files.texts.get("layout.csv"))).toEqual(new Map([...before, ...wanted]));
        expect(lines).toEqual({ removed: [], added: [] });
      },
    ];
  },
};

test("random gestures change only what they are about, and undo takes back each in one step", () => {
  const step = fc.tuple(fc.constantFrom(...Object.keys(GESTURES)), fc.nat(99), fc.nat(99), fc.nat(999));
  const property = fc.property(project, fc.array(step, { minLength: 1, maxLength: 8 }), (files, steps) => {
    const { workspace, read } = open(files);
    const history = [];
    for (const [gesture, first, second, number] of steps) {
      const before = read();
      const nodes = [...before.snapshot.nodes.values()];
      const planned =
        nodes.length > 0 && GESTURES[gesture](before, nth(nodes, first), nth(nodes, second), number);
      if (!planned) continue;
      const [changes, touched, check] = planned;
      if (changes.length > 0) history.push(new Map(before.files.texts));
      workspace.apply(changes);
      const after = read();
      check(after.snapshot.nodes, difference(before, after), after.files, after.snapshot.chapters);
      for (const other of nodes.filter(({ id }) => !touched.includes(id))) {
        expect(meaning(after.snapshot.nodes.get(other.id))).toEqual(meaning(other));
      }
    }
    for (const texts of history.toReversed()) {
      workspace.undo();
      expect(new Map(workspace.files().texts)).toEqual(texts);
    }
    expect(workspace.canUndo()).toBe(false);
    expect(Object.fromEntries(workspace.files().texts)).toEqual(files);
  });
  fc.assert(property, { seed: 20_270_102, numRuns: 400 });
});
