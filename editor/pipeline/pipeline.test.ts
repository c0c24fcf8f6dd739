import { expose } from "comlink";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { compileProject, exampleProject } from "#compiler";
import { filesAfter } from "./file-events.ts";
import { CORE_JOBS, CompileSession, Pipeline } from "./index.ts";
import { SnapshotReader } from "./snapshot-reader.ts";

const file = "scenes/main.story";
const FILES = exampleProject({ [file]: "== scene start\nOne\n-> deck\n== ending deck\nTwo\n" });
const typed = (from, insert) => ({ kind: "edited", file, edits: [{ from, to: from, insert }] });

function start(plugins = []) {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  expose(new CompileSession(plugins, CORE_JOBS), port2);
  return new Pipeline(port1, FILES, { readAsset: async (path) => new TextEncoder().encode(path) });
}

test("a burst of edits gives the snapshot that compiling the result would", async () => {
  const pipeline = start();
  const events = [
    typed(0, "\n\n"),
    { kind: "written", file: "scenes/a.story", text: "== date deck\n-> nowhere" },
    { kind: "removed", file: "cast.yaml" },
    { kind: "asset", file: "assets/music/a.mp3", version: "1" },
  ];
  for (const event of events) pipeline.update([event]);
  const snapshot = await pipeline.settled();

  const fresh = compileProject(filesAfter(FILES, events));
  for (const part of ["program", "chapters", "diagnostics", "stats"])
    expect(snapshot[part]).toEqual(fresh[part]);
  expect([...snapshot.nodes]).toEqual([...fresh.nodes]);
  expect(snapshot.placeOf("start")).toMatchObject({ file, line: 3, from: 2 });
  expect([snapshot.nodeAt(file, 1), snapshot.nodeAt(file, 4)]).toEqual([undefined, "start"]);
});

test("what an edit does not touch stays the same object", async () => {
  const pipeline = start();
  const before = await pipeline.settled();
  pipeline.update([typed(18, " more")]);
  const after = await pipeline.settled();
  expect(after.nodes.get("start").firstLine).toBe("One more");
  expect(after.nodes.get("deck")).toBe(before.nodes.get("deck"));
  expect(after.program.nodes[1]).toBe(before.program.nodes[1]);
  expect(after.program.cast).toBe(before.program.cast);
  expect(after.diagnostics).toBe(before.diagnostics);
});

test("a build reads assets from the page, and is refused while there are errors", async () => {
  const build = async ({ readAsset }) => ({
    files: new Map([["out", await readAsset("a.png")]]),
    diagnostics: [],
  });
  const pipeline = start([{ name: "copy", targets: [{ id: "copy", label: "Copy", build }] }]);
  const { files } = await pipeline.ask("build", { target: "copy" });
  expect(new TextDecoder().decode(files.get("out"))).toBe("a.png");

  pipeline.update([typed(18, " {{")]);
  expect(await pipeline.ask("build", { target: "copy" })).toMatchObject({
    files: new Map(),
    diagnostics: [{ code: "syntax" }],
  });
});

test("a cancelled build reads no more files", async () => {
  let read = 0;
  async function build({ readAsset }) {
    for (; read < 10_000; read++) await readAsset("a.png");
    return { files: new Map(), diagnostics: [] };
  }
  const pipeline = start([{ name: "copy", targets: [{ id: "copy", label: "Copy", build }] }]);
  const building = pipeline.ask("build", { target: "copy" });
  await Promise.all([expect(building).rejects.toThrow("aborted"), pipeline.ask("cancelBuild", undefined)]);
  expect(read).toBeLessThan(10);
});

test.each([
  ["One", "One more\n// note: later\nmara: Two [b]three[/b]", true],
  ["* Go", "* Go on", true],
  ["Hi {{coins}}", "Hello, {{coins}}!", true],
  ["One", "One @once", false],
  ["One", "One {{random(1, 6)}}", false],
  ["* Go @if paid", "* Go @if not paid", false],
  ["* Go\n  @set coins += 1", "* Go\n@set coins += 1", false],
  ["@set coins += 1", "One\n@set coins += 1", false],
])("going from %j to %j keeps the plot: %s", async (before, after, isKept) => {
  const pipeline = start();
  const plotWith = async (lines) => {
    pipeline.update([{ kind: "written", file, text: `== scene start\n${lines}\n@end\n` }]);
    return (await pipeline.settled()).plot;
  };
  expect((await plotWith(before)) === (await plotWith(after))).toBe(isKept);
});

test("line by line, the page's snapshot is what compiling afresh gives", () => {
  const prose = fc.constantFrom("Rain.", "mara: Late again.", "nobody: Hm.", "// note: x", "", "  Inside.");
  const logic = fc.constantFrom(
    ..."== scene start|== scene deck|== ending last|-> deck|-> ending|-> lost|* A|@pool p|@draw p|{{".split(
      "|",
    ),
  );
  const step = fc.record({
    at: fc.nat(),
    removes: fc.boolean(),
    line: fc.oneof({ arbitrary: prose, weight: 2 }, { arbitrary: logic, weight: 1 }),
  });
  const property = fc.property(fc.array(step, { maxLength: 40, size: "max" }), (steps) => {
    const session = new CompileSession([], CORE_JOBS);
    const reader = new SnapshotReader();
    reader.read(session.open(FILES, {}), 0);
    const lines = FILES.texts.get(file).split(/(?<=\n)/);
    for (const { at, removes, line } of steps) {
      const index = at % (lines.length + 1);
      const from = lines.slice(0, index).join("").length;
      const [removed = ""] = lines.splice(index, Number(removes), `${line}\n`);
      const edits = [{ from, to: from + removed.length, insert: `${line}\n` }];
      const snapshot = reader.read(structuredClone(session.update([{ kind: "edited", file, edits }], [])), 0);
      const fresh = compileProject(exampleProject({ [file]: lines.join("") }));
      for (const part of ["chapters", "diagnostics", "stats"]) expect(snapshot[part]).toEqual(fresh[part]);
      expect([...snapshot.nodes]).toEqual([...fresh.nodes]);
      // A reworded line keeps its id in a session, and has a new one afresh.
      const withoutIds = (program) => JSON.stringify(program.nodes).replaceAll(/"id":"l\w{10}"/g, "");
      expect(withoutIds(snapshot.program)).toBe(withoutIds(fresh.program));
      expect(snapshot.program).toMatchObject({ pools: fresh.program.pools, endings: fresh.program.endings });
    }
  });
  fc.assert(property, { seed: 5, numRuns: 50 });
});
