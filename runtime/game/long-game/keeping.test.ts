import { compileProject, exampleProject } from "#compiler";
import { RuledStory, Story, plainText } from "#vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { profileFile } from "../../../schemas/formats/profile.ts";
import { saveFile } from "../../../schemas/formats/save-file.ts";
import { seal } from "../envelope.ts";
import {
  Game,
  Keeping,
  Profile,
  Rehearsal,
  Shelf,
  carriedValues,
  inputsAt,
  loadGame,
  memoryStorage,
  exportProgress,
  openProgress,
  listBacklog,
  lookOf,
  sceneOf,
  profileRules,
  profileValues,
  replaceProgress,
  saveGame,
  storeValue,
} from "../index.ts";

const PROJECT = `format: 1
title: T
start: start
variables:
  rung: { start: 0, keep: profile }
  best: { start: 0, keep: profile }
  lit: { start: false, keep: profile }
  letters: { start: 0, keep: new_game_plus }
  paid: { start: false, keep: profile }
  ink: { start: 0, keep: profile }
  score: 0
`;

const SCRIPT = `== scene start
* Ring
  @set rung += 1
  Rung {{rung}}.
* Light
  @set lit = true
  Lit.
* Score
  @set score += 5
  @set best = max(best, score)
  Best {{best}}.
* North
  -> north
* South
  -> south
-> start
== ending north
@set rung += 10
@set letters += 1
North.
== ending south
@set rung += 100
South.
`;

const [RING, LIGHT, SCORE, NORTH, SOUTH] = [0, 1, 2, 3, 4];

const binary = (name, operator, value) => ({
  kind: "binary",
  operator,
  left: { kind: "variable", name },
  right: { kind: "value", value },
});
const AWARDS = [
  {
    paid: "paid",
    when: binary("score", ">=", 5),
    reward: [{ variable: "ink", value: binary("ink", "+", 3) }],
  },
];

function storyOf(script = SCRIPT) {
  const { program } = compileProject(
    exampleProject({ "project.yaml": PROJECT, "scenes/main.story": script }),
  );
  const awarded = { ...program, awards: AWARDS };
  return new RuledStory(awarded, profileRules(awarded));
}

const story = storyOf();

/** Does what the player does around each move. */
class Tab {
  game!: Game;
  profile: Profile;
  keeping: Keeping;

  constructor(storage = memoryStorage(), isRehearsal = false) {
    this.profile = new Profile(new Shelf(storage, "T"));
    this.keeping = new Keeping(this.profile, isRehearsal);
    this.start();
  }

  show(game = this.game) {
    this.game = game;
    this.profile.discover(game.moment);
    this.keeping.follow(game);
    return this;
  }

  start(isPlus = false) {
    return this.show(Game.start(story, this.keeping.opening(story, isPlus)));
  }

  act(input) {
    this.game.act(input);
    return this.show();
  }

  /** Takes each option and reads its line. */
  take(...options: number[]) {
    for (const index of options) this.act({ type: "choose", index }).act({ type: "next" });
    return this;
  }

  back(steps: number) {
    for (let step = 0; step < steps; step++) if (this.game.rollBack()) this.show();
    return this;
  }

  save() {
    return saveGame(this.game.moment, 0);
  }

  load(text: string) {
    return this.show((loadGame(story, text) as { game: Game }).game);
  }

  /** The game and the profile always agree. */
  get(name: string) {
    const value = new Map(profileValues(story, this.profile)).get(name);
    expect(this.game.moment.run.get(name)).toBe(value);
    return value;
  }
}

test("going back undoes what the undone lines did, and playing on does it again", () => {
  const tab = new Tab().take(RING, RING, LIGHT);
  expect([tab.back(4).get("rung"), tab.get("lit")]).toEqual([1, false]);
  expect(tab.take(RING).get("rung")).toBe(2);
});

test("loading takes nothing back, and a line counts again only once play has passed it more often", () => {
  const tab = new Tab();
  const save = tab.save();
  tab.take(RING, RING, LIGHT).load(save);
  expect([tab.get("rung"), tab.get("lit")]).toEqual([2, true]);
  tab.take(SCORE, RING).act({ type: "choose", index: RING });
  expect(tab.game.moment.backlog!.entry.spans).toEqual([{ text: "Rung 2." }]);
  expect(tab.act({ type: "next" }).take(RING).get("rung")).toBe(3);
  expect(tab.back(6).get("rung")).toBe(2);
});

test("a record can still be beaten after loading", () => {
  const tab = new Tab();
  const save = tab.save();
  expect(
    tab
      .take(SCORE)
      .load(save)
      .act({ type: "set", values: { score: 7 } })
      .take(SCORE)
      .get("best"),
  ).toBe(12);
});

test("a reward is paid once, and stays", () => {
  const tab = new Tab();
  const save = tab.save();
  expect([tab.take(SCORE).back(2).get("ink"), tab.get("best")]).toEqual([3, 0]);
  expect(tab.take(SCORE).load(save).take(SCORE).start().take(SCORE).get("ink")).toBe(3);
});

test("a save brings back what was undone after it was made, once", () => {
  const storage = memoryStorage();
  const tab = new Tab(storage).take(RING, LIGHT, RING);
  const save = tab.save();
  expect(tab.back(6).get("rung")).toBe(0);
  const later = new Tab(storage).load(save).load(save);
  expect([later.get("rung"), later.get("lit")]).toEqual([2, true]);
  expect(profileFile.safeParse(JSON.parse(tab.profile.export())).error).toBeUndefined();
  expect(saveFile.safeParse(JSON.parse(save)).error).toBeUndefined();
});

test("an ending is final, each one counts, and the playthrough counts once", () => {
  const tab = new Tab();
  const save = tab.save();
  expect(tab.take(NORTH).back(2).get("rung")).toBe(10);
  tab.take(NORTH).load(save).take(SOUTH).load(save).take(NORTH);
  expect(["rung", "profile.endings", "profile.playthroughs"].map((name) => tab.get(name))).toEqual([
    110, 2, 1,
  ]);
  expect(carriedValues(story, tab.profile)).toContainEqual(["letters", 1]);

  tab.start(true).take(NORTH);
  expect([tab.get("rung"), tab.get("profile.playthroughs"), tab.game.moment.run.get("letters")]).toEqual([
    120, 2, 2,
  ]);
  expect(tab.load(save).get("rung")).toBe(120);
});

test("two tabs add up, and going back in one leaves the other's progress and any reward", () => {
  const storage = memoryStorage();
  const [one, two] = [new Tab(storage), new Tab(storage)];
  one.take(RING, LIGHT);
  expect(two.take(RING, LIGHT).get("rung")).toBe(2);
  storeValue(two.profile, "rung", 52);
  two.profile.flush();
  expect([one.back(4).get("rung"), one.get("lit")]).toEqual([51, true]);
});

test("a save with no playthrough in it does not count twice either", () => {
  const save = saveGame(Game.start(new Story(story.program)).moment, 0);
  expect(new Tab().load(save).take(RING).load(save).take(RING).get("rung")).toBe(1);
});

test.each([false, true])("a silent replay adds nothing (in a rehearsal: %s)", (isRehearsal) => {
  const tab = new Tab(memoryStorage(), isRehearsal).take(RING).act({ type: "choose", index: RING });
  for (const word of ["Rang", "Rings"]) {
    tab.show(new Rehearsal().follow(tab.game, storyOf(SCRIPT.replace("Rung", word))));
    expect([plainText(tab.game.moment.backlog!.entry.spans), tab.get("rung")]).toEqual([`${word} 2.`, 2]);
  }
  expect(tab.back(1).get("rung")).toBe(1);
});

test("a profile with variables alone opens, and an imported one replaces the progress but not the galleries", () => {
  const seen = { lines: [], endings: ["south"], assets: [] };
  const file = seal("scenewright-profile", 1, { game: "T", preferences: {}, seen, variables: [["rung", 7]] });
  const tab = new Tab().take(LIGHT, NORTH);
  replaceProgress(tab.profile, (openProgress(file, "T") as { data }).data);
  tab.start().take(RING);
  expect(["rung", "lit", "profile.endings"].map((name) => tab.get(name))).toEqual([8, false, 2]);
});

test("however a player rings, saves, loads and goes back, the count is no less than here and no more than the most", () => {
  const steps = fc.array(fc.tuple(fc.constantFrom("on", "on", "back", "save", "load"), fc.nat(2)), {
    size: "medium",
  });
  fc.assert(
    fc.property(steps, (plan) => {
      const tab = new Tab();
      const saves = [tab.save()];
      let most = 0;
      for (const [step, pick] of plan) {
        const inputs = inputsAt(tab.game.moment);
        if (step === "on") tab.act(inputs[pick % inputs.length]);
        if (step === "back") tab.back(pick + 1);
        if (step === "save") saves.push(tab.save());
        if (step === "load") tab.load(saves[(saves.length + pick) % saves.length]!);
        let here = 0;
        for (let link = tab.game.moment.backlog; link; link = link.earlier)
          if (plainText(link.entry.spans) === "Ring") here++;
        most = Math.max(most, here);
        expect(tab.get("rung")).toBeGreaterThanOrEqual(here);
        expect(tab.get("rung")).toBeLessThanOrEqual(most);
      }
    }),
    { seed: 8, numRuns: 100 },
  );
});

test("a save or a profile whose checksum holds but whose data is wrong is refused, or plays", () => {
  const played = new Tab().take(RING, LIGHT, RING).back(2);
  const save = played.save();
  const files = [save, exportProgress(played.profile, "T")];
  const paths = (data): string[][] =>
    Object.entries(data ?? {}).flatMap(([key, part]) => [
      [key],
      ...(typeof part === "object" ? paths(part).map((path) => [key, ...path]) : []),
    ]);
  const outcomes = { refused: 0, played: 0 };
  for (const file of files) {
    for (const path of paths(JSON.parse(file).data)) {
      for (const junk of [undefined, null, -1, "x", [null]]) {
        const { kind, format, data } = JSON.parse(file);
        path.slice(0, -1).reduce((part, key) => part[key], data)[path.at(-1)!] = junk;
        const text = seal(kind, format, data);
        const opened = file === save ? loadGame(story, text) : openProgress(text, "T");
        outcomes["refusal" in opened ? "refused" : "played"]++;
        if ("refusal" in opened) continue;
        const tab = new Tab();
        if ("data" in opened) replaceProgress(tab.profile, opened.data);
        const { moment } = tab.load(file === save ? text : save).take(RING).game;
        expect(sceneOf(story.program, moment.stage, lookOf({}, "")).figures).toEqual([]);
        expect(listBacklog(moment.backlog).map(({ entry }) => plainText(entry.spans))).toContain("Ring");
      }
    }
  }
  expect(Math.min(outcomes.refused, outcomes.played)).toBeGreaterThan(50);
});
