import { expose } from "comlink";
import { expect, onTestFinished, test } from "vitest";
import { compileProject, exampleProject } from "#compiler";
import { filesAfter } from "./file-events.ts";
import { CORE_JOBS, CompileSession, Pipeline } from "./index.ts";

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
  for (const part of ["program", "nodes", "chapters", "diagnostics", "stats"])
    expect(snapshot[part]).toEqual(fresh[part]);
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
