import { statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Compiler } from "#compiler";
import { readFolder } from "#server";
import { Story, plainText } from "#vm";
import type { Run, StartOptions, StoryEvent } from "#vm";
import { PLUGINS } from "../app/plugins.ts";
import { pursue } from "./pursue.ts";
import type { Goal } from "./pursue.ts";

const FOLDER = join(import.meta.dirname, "../../sample-project");
const POETS = ["luna", "kai", "rowan", "sable", "milo", "wren"];

const files = await readFolder(FOLDER);
const { program, nodes, diagnostics, stats } = new Compiler(PLUGINS).compile(files);
const story = new Story(program);

const amount = (run: Run, variable: string) => Number(run.get(variable));

function courtship(run: Run, poet: string) {
  const milestones = amount(run, `${poet}.dates`) + amount(run, `${poet}.dating`);
  return 100 * milestones + amount(run, `${poet}.romance`) + amount(run, `${poet}.affinity`);
}

const ENDINGS: Goal[] = [
  ...POETS.map((poet) => ({ node: `${poet}_ending`, nearness: (run: Run) => courtship(run, poet) })),
  { node: "the_soloist", nearness: (run) => amount(run, "closest") },
  { node: "the_masterpiece", nearness: (run) => amount(run, "closest") },
  { node: "the_muse_wins", nearness: () => 0 },
  { node: "the_anthology", nearness: () => 0 },
  { node: "the_unwritten", nearness: () => 0 },
];

const AUTHOR: Goal = { node: "the_author", nearness: (run) => amount(run, "marginalia") };

const CONFESSIONS: Goal[] = ["returned", "accepted", "fumbled", "refused"].map((outcome) => ({
  node: `confession_${outcome}`,
  nearness: (run) => (run.visits("confession") > 0 ? 1000 : courtship(run, "luna")),
}));

const JEALOUSIES: Goal[] = ["noticed", "confronted", "again"].map((stage) => ({
  node: `jealousy_${stage}`,
  nearness: (run) =>
    run.visits("jealousy_noticed") + run.visits("jealousy_confronted") > 0
      ? 1000 + amount(run, "strayed") * amount(run, "luna.dating")
      : courtship(run, "luna"),
}));

/** Plays as a reader would, line by line. */
function play(options: StartOptions, choices: number[]) {
  const run = story.start(options);
  const events: StoryEvent[] = [];
  for (let event = run.next(); event.type !== "end"; event = run.next()) {
    if (event.type === "error") throw new Error(event.message);
    events.push(event);
    if (event.type === "choice" || event.type === "puzzle") run.choose(choices.shift()!);
  }
  return { run, events };
}

function replay(goal: Goal, seed: number, values?: StartOptions["values"]) {
  return play({ seed, values }, pursue(story, goal, seed, values));
}

function textOf(events: StoryEvent[]) {
  return events.flatMap((event) => (event.type === "line" ? plainText(event.spans) : [])).join("\n");
}

describe("the sample project", () => {
  test("compiles with nothing to report", () => {
    expect(diagnostics).toEqual([]);
  });

  test("is a whole game in under 10 MB", () => {
    const paths = [...files.texts.keys(), ...files.assets.keys()];
    const bytes = paths.reduce((sum, path) => sum + statSync(join(FOLDER, path)).size, 0);
    expect(bytes).toBeLessThan(10_000_000);
    expect(nodes.size).toBeGreaterThanOrEqual(60);
    expect(stats.words).toBeGreaterThanOrEqual(12_000);
    expect(paths.filter((path) => path.startsWith("scenes/chapters/"))).toHaveLength(5);

    const partners = program.nodes.filter(({ kind }) => kind === "date").map(({ partner }) => partner);
    expect(new Set(partners)).toEqual(new Set(POETS));
    expect(partners.filter((partner) => partner === "luna")).toHaveLength(5);
  });

  test.each(POETS)("draws every expression of %s in three presentations", (poet) => {
    const { presentations = [], expressions } = story.character(poet)!;
    expect(presentations).toHaveLength(3);
    expect(expressions.length).toBeGreaterThanOrEqual(5);
    const folders = presentations.map(({ id }, index) => (index === 0 ? poet : `${poet}/${id}`));
    const keys = folders.flatMap((folder) => expressions.map((face) => `cast/${folder}/${face}`));
    expect(keys.filter((key) => !(key in program.assets))).toEqual([]);
  });

  test("has a goal below for every ending", () => {
    const endings = program.nodes.filter(({ kind }) => kind === "ending").map(({ id }) => id);
    expect(new Set([...ENDINGS, AUTHOR].map(({ node }) => node))).toEqual(new Set(endings));
  });

  test("opens its twelfth ending to a player who has found three others", () => {
    const { run, events } = replay(AUTHOR, 1, [
      ["profile.endings", 3],
      ["profile.playthroughs", 3],
    ]);
    expect(run.ending).toBe("the_author");
    expect(textOf(events)).toContain("3 endings you have had out of us");
  });

  test.each(ENDINGS)("can be played to $node, whatever the dice", (goal) => {
    for (const seed of [1, 2, 3]) expect(replay(goal, seed).run.ending).toBe(goal.node);
  });

  test.each([...CONFESSIONS, ...JEALOUSIES])("can be played through $node to an ending", (goal) => {
    const { run } = replay(goal, 1);
    expect(run.visits(goal.node)).toBeGreaterThan(0);
    expect(run.ending).toBeDefined();
  });

  test("says nothing gendered about a cast that is all nonbinary", () => {
    const values = POETS.map((poet) => [`${poet}.presentation`, "nonbinary"] as const);
    const text = ENDINGS.map((goal) => textOf(replay(goal, 1, values).events)).join("\n");
    expect(text).toMatch(/\bthey lift one hand\b/);
    expect(text).not.toMatch(/\b(she|hers?|herself|he|him|his|himself|they (is|was|has|does|goes))\b/i);
  });

  test("writes out no name that a presentation changes", () => {
    const prose = [...files.texts]
      .filter(([path]) => path.endsWith(".story"))
      .flatMap(([, text]) => text.split("\n"));
    expect(prose.filter((line) => /\b(Luna|Lucius|Sable|Sabel|Milo|Mila)\b/.test(line))).toEqual([]);
  });
});
