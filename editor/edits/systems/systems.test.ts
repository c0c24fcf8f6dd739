import { describe, expect, test } from "vitest";
import { compileProject } from "#compiler";
import { applyChanges } from "#schemas";
import { Story, plainText } from "#vm";
import { STORY_SYSTEMS, addSystem } from "./systems.ts";

const PROJECT = "# Mine.\nformat: 1\ntitle: Test\nstart: hub\n";
const compile = (texts) => compileProject({ texts, assets: new Map() });

/** Adds systems one after another, with a start scene that plays each of them for ever. */
function build(ids, own = {}) {
  const hub = (uses) =>
    `== scene hub\n${uses.map((use) => `* ${use}\n\t${use}\n`).join("")}* Stop\n\t@end\n-> hub\n`;
  const start = {
    "project.yaml": PROJECT,
    "cast.yaml": "ada: { name: Ada }\nbo: { name: Bo }\n",
    "scenes/hub.story": hub([]),
  };
  let texts = new Map(Object.entries({ ...start, ...own }));
  const uses = new Set();
  for (const id of ids) {
    const snapshot = compile(texts);
    const added = addSystem(
      { snapshot, files: snapshot.files },
      STORY_SYSTEMS.find((system) => system.id === id),
      ["ada", "bo"],
    );
    texts = applyChanges(texts, added.changes);
    uses.add(added.use);
  }
  texts.set("scenes/hub.story", hub([...uses]));
  return { texts, ...compile(texts) };
}

/** `pick` takes options by the start of their text, and gives all that was said on the way. */
function play(...ids) {
  const run = new Story(build(ids).program).start({ seed: 1 });
  let options = [];
  function advance() {
    let said = "";
    for (;;) {
      const event = run.next();
      if (event.type === "line") said += `${plainText(event.spans)}\n`;
      if (event.type === "choice") options = event.options;
      if (event.type !== "line" && event.type !== "direction") return said;
    }
  }
  const option = (text) => options.find(({ spans }) => plainText(spans).startsWith(text));
  function take(text) {
    run.choose(option(text).index);
    return advance();
  }
  advance();
  return { run, option, pick: (...texts) => texts.map(take).join("") };
}

const ALL = STORY_SYSTEMS.map(({ id }) => id);

test.each([...ALL.map((id) => [[id]]), [ALL], [ALL.toReversed()], [[...ALL, ...ALL]]])(
  "%j compiles with no problem",
  (ids) => {
    expect(build(ids).diagnostics.map(({ message }) => message)).toEqual([]);
  },
);

test("names that the project uses for other things are left alone, and its indent is followed", () => {
  const project = `${PROJECT}variables:\n  day: Monday # text\nstats:\n  affinity: { start: 0, min: 0, max: 3 }\n`;
  const own = {
    "project.yaml": project,
    "scenes/systems/ada_ladders.story": "== ending ada_talk\nMine.\n",
    "tables/skies.csv": "node,weight\n",
  };
  const { texts, diagnostics, declarations } = build(ALL, own);
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  for (const line of project.split("\n")) expect(texts.get("project.yaml").split("\n")).toContain(line);
  expect(texts.get("scenes/systems/ada_ladders.story")).toBe(own["scenes/systems/ada_ladders.story"]);
  expect(texts.get("tables/skies.csv")).toBe(own["tables/skies.csv"]);
  expect(texts.get("scenes/systems/ada_ladders_2.story")).toContain("\n\t@set ada.affinity_2 += 10\n");
  expect(declarations.variables.has("ada.affinity_3")).toBe(false);
});

describe("in play", () => {
  test("talk climbs the ladder", () => {
    const { pick } = play("ladders");
    expect(pick("@call", "Ask")).toContain("you are a stranger");
    expect(pick("@call", "Ask")).toContain("you are a friend");
    expect(pick("@call")).toContain("Oh good");
  });

  test("a mood lasts until the next meeting", () => {
    const { pick } = play("moods");
    expect(pick("@call", "Be short", "@call")).toContain("still thinking");
    expect(pick("Say you're sorry", "@call")).toContain("Much the same");
  });

  test("a quarrel ends in a feud or a truce", () => {
    expect(play("tension").pick("@call", "Side with Ada")).toContain("Bo walks out");
    expect(play("tension").pick("@call", "Make peace")).toContain("shake hands");
  });

  test("a flirt unlocks the locked option", () => {
    const { pick, option } = play("options");
    pick("@call");
    expect(option("Ask who").kinds).toEqual(["tease"]);
    expect(option("Straighten").index).toBeUndefined();
    pick("Say you", "@call");
    expect(option("Straighten").index).toBe(2);
  });

  test("the favourite present counts most, and is given once", () => {
    const { pick, option, run } = play("gifts");
    pick("@offer", "Buy", "A book", "@offer", "Give it to Ada", "@offer");
    expect(option("Give it")).toBeUndefined();
    pick("Buy", "Sweets", "@offer", "Give it to Ada");
    expect(run.get("ada.affinity")).toBe(16);
  });

  test("dates need a spark, and come once each in order", () => {
    const { pick, option, run } = play("date", "date");
    pick("@offer");
    expect(option("Go out")).toBeUndefined();
    run.set("ada.romance", 10);
    for (const id of ["ada_date_1", "ada_date_2"]) {
      pick("@offer");
      expect(option("Go out").id).toBe(id);
      expect(pick("Go out", "Share", "Tell the truth")).toContain("Again, some time?");
    }
    pick("@offer");
    expect(option("Go out")).toBeUndefined();
  });

  test("a confession is graded, and can be tried again after the wait", () => {
    const { pick, option, run } = play("confession");
    run.set("ada.romance", 45);
    expect(pick("@offer", "Tell Ada", "Quote", "Say that", "@offer")).toContain("didn't sound like you");
    expect(option("Tell Ada")).toBeUndefined();
    run.set("day", 8);
    expect(pick("@offer", "Tell Ada", "Say it", "Say that")).toContain("a few days");
    run.set("day", 11);
    pick("@offer", "Tell Ada", "Say it", "Name");
    expect(run.get("ada.dating")).toBe(true);
  });

  test("jealousy warns before it ends things", () => {
    const { pick, run } = play("jealousy");
    run.set("bo.romance", 50);
    expect(pick("@draw")).toBe("");
    run.set("ada.dating", true);
    expect(pick("@draw", "Laugh")).toContain("You and Bo");
    expect(pick("@draw")).toContain("won't ask again");
    expect(run.get("ada.dating")).toBe(false);
  });

  test("days turn into seasons, snow keeps to winter, and an absence is counted", () => {
    const { pick } = play("calendar", "absence");
    const year = Array.from({ length: 120 }, () => pick("@call", "Keep to yourself", "Stay in")).join("");
    expect(year).toContain("Day 31. Summer");
    expect(new Set(year.match(/\w+(?=, snow)/g))).toEqual(new Set(["Winter"]));
    expect(pick("@call", "Visit Ada", "Stay in")).toContain("It's been 120 days");
    expect(pick("@call", "Visit Ada")).toContain("Back already");
  });
});

test("a system whose level is the name of a variable is refused, and a value may be one", () => {
  const own = { "project.yaml": `${PROJECT}variables: { book: false, spark: false }\n` };
  expect(() => build(["ladders"], own)).toThrow('a level "spark"');
  expect(build(["gifts"], own).diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
});
