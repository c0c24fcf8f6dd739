import { expect, test } from "vitest";
import { Simulation, auditStory, finish, runTests } from "#analysis";
import { Compiler } from "#compiler";
import { ownWordsOf, planRename } from "#edits";
import { applyChanges, routeTestsIn } from "#schemas";
import { readFolder } from "#server";
import { Story, plainText } from "#vm";
import { PLUGINS } from "../app/plugins.ts";

const MARK = "_zq";
/** Each rename compiles the sample again, so only every so-manyth name is renamed unless EVERY_NAME is set. */
const STRIDE = process.env.EVERY_NAME ? 1 : 12;
/** Those that the sample names outside its scripts. */
const ALWAYS =
  /^(luna|muse|affinity|dates|chapter|poet_level|dedication|the_(slip|author|dedication)|room_nine|meet_kai|dedication.for_kai|weather.rain|char.affinity.confidant|kai.blushing)$/;

const compiler = new Compiler(PLUGINS);
const sample = compiler.compile(await readFolder("sample-project"));

/** Members come before their owners, whose names they are given by. */
function namesOf({ declarations: { settings, variables, cast }, program }) {
  const stats = Object.keys(settings.stats);
  const valuesOf = (name, owner = name) =>
    ownWordsOf(variables.get(name)).map((word) => ["value", `${owner}.${word}`]);
  return [
    ...Object.keys(settings.variables).flatMap((name) => valuesOf(name)),
    ...stats.flatMap((stat) => valuesOf(`luna.${stat}`, `char.${stat}`)),
    ...[...cast.values()].flatMap(({ id, expressions }) =>
      expressions.map((name) => ["expression", `${id}.${name}`]),
    ),
    ...program.nodes.map(({ name }) => ["scene", name]),
    ...Object.keys(settings.variables).map((name) => ["variable", name]),
    ...stats.map((name) => ["stat", name]),
    ...[...cast.keys()].map((id) => ["character", id]),
  ];
}

function renamed(project, [kind, from]) {
  const to = from.split(".").at(-1) + MARK;
  const { changes, moves } = planRename({ project, compiler, plugins: PLUGINS }, { kind, from, to });
  const moved = new Map(moves.map(({ file, newFile }) => [file, newFile]));
  const { texts, assets } = project.files;
  return compiler.compile({
    texts: applyChanges(texts, changes),
    assets:
      moves.length > 0
        ? new Map([...assets].map(([file, version]) => [moved.get(file) ?? file, version]))
        : assets,
  });
}

/** Every line of some second playthroughs, with the variables at each choice. */
function transcriptOf(program) {
  const events = [];
  const stop = (run) => {
    events.push(run.machine.memory.values.join());
    if (run.machine.phase === "choosing")
      events.push(run.current().options?.map(({ spans }) => plainText(spans)));
  };
  const begin = (run) => {
    const copy = run.copy();
    for (let event = copy.next(), made = 0; event.type !== "end"; event = copy.next()) {
      events.push([event.id, event.speaker, event.expression, event.args, plainText(event.spans ?? [])]);
      if (copy.machine.phase === "choosing") copy.choose(made++ % copy.machine.open.length);
    }
  };
  new Simulation(program, { playthrough: 2, recorder: { begin, stop } }).play(3);
  return events;
}

/** With the old names put back. A level is shown with a space for "_", and a shown stat's id is a hash of its name. */
const unmarked = (value) => JSON.parse(JSON.stringify(value).replaceAll(/[_ ]zq|poem\.[0-9a-f]{8}/gi, ""));

test("after its names are renamed the sample checks clean and plays the same, and no file has an old name", () => {
  const names = namesOf(sample).filter(([, name], index) => index % STRIDE === 0 || ALWAYS.test(name));
  const after = names.reduce(renamed, sample);
  expect(after.diagnostics.map(({ file, line, message }) => `${file}:${line} ${message}`)).toEqual([]);
  expect(unmarked(transcriptOf(after.program))).toEqual(unmarked(transcriptOf(sample.program)));

  // Without the list of earlier names, nothing else can lead from an old name to its bearer.
  const texts = new Map(after.files.texts);
  texts.set("project.yaml", texts.get("project.yaml").replace(/^renamed:[^]*/m, ""));
  const bare = compiler.compile({ ...after.files, texts });
  expect(bare.diagnostics).toEqual([]);
  const { results } = finish(runTests(new Story(bare.program), bare.declarations, routeTestsIn(bare.files)));
  expect(results.map(({ failure }) => failure)).toEqual(routeTestsIn(sample.files).map(() => undefined));
  expect(unmarked(auditStory(bare, texts))).toEqual(unmarked(auditStory(sample, sample.files.texts)));

  const outsideScripts = ({ program: { features, puzzles, awards, puzzleRules, pools, assets, player } }) =>
    unmarked({ features, puzzles, awards, puzzleRules, pools, assets, player });
  expect(outsideScripts(after)).toEqual(outsideScripts(sample));
  // These names are no words of prose.
  const plain = names.filter(([kind, name]) =>
    kind === "character" ? !["you", "wren"].includes(name) : /^\w+_\w+$/.test(name),
  );
  const left = [...texts].flatMap(([file, text]) => {
    const words = new Set(
      text
        .replaceAll(/^\s*(#|\/\/|@(puzzle|picture|music|background) ).*|renamed: .*/gm, "")
        .match(/[\w/-]+/g),
    );
    return file.startsWith("words/")
      ? []
      : plain.filter(([, name]) => words.has(name)).map((name) => `${file} ${name}`);
  });
  expect(left).toEqual([]);
});
