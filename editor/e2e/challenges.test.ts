import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { Compiler } from "#compiler";
import { judgePoem, readerOf } from "#poetry/puzzles";
import { mapLabels } from "#schemas";
import { readFolder } from "#server";
import { dailyOf, floorOf, waysPast } from "../../plugins/puzzle-challenges/generate/challenges.ts";
import { addDays, isDate } from "../../plugins/puzzle-challenges/generate/dates.ts";
import {
  dealAll,
  dealRound,
  modify,
  scoreToPass,
  solve,
} from "../../plugins/puzzle-challenges/generate/deal.ts";
import { MAKERS } from "../../plugins/puzzle-challenges/generate/make.ts";
import { timeAllowed } from "../../plugins/puzzle-challenges/generate/pace.ts";
import type { Config } from "../../plugins/puzzle-challenges/modifiers/scope.ts";
import {
  journalValues,
  medalsOf,
  pastOf,
  streakOf,
  withDaily,
} from "../../plugins/puzzle-challenges/records/figures.ts";
import { readShared, shareText } from "../../plugins/puzzle-challenges/records/shared-puzzle.ts";
import { POEM_TYPES, challengesOf } from "../../plugins/puzzle-challenges/types.ts";
import { programInScript, storyScript } from "../../plugins/target-web/story-script.ts";
import { PLUGINS } from "../app/plugins.ts";

const files = await readFolder("sample-project");
const compiler = new Compiler(PLUGINS);
const { program } = compiler.compile(files);
const data = challengesOf(program);

const withFiles = (texts) =>
  compiler.compile({ ...files, texts: new Map([...files.texts, ...Object.entries<string>(texts)]) });
const poem = (words, more = {}) => ({
  at: 0,
  title: "",
  reader: "luna",
  lines: [],
  words,
  score: 50,
  grade: "C" as const,
  grades: {},
  combos: [],
  isStory: true,
  ...more,
});
const DARK = ["shadow", "grave", "midnight", "sorrow", "ash", "hollow"];

/** Judges the answer afresh, as the desk would. */
function expectSolved({ file, puzzle, character, solution, needed, overtime }, name) {
  expect(overtime, name).toBeUndefined();
  const { rules } = MAKERS[file.type];
  const answer = rules.tidy(puzzle.config, solution.answer);
  expect(rules.missing(puzzle.config, answer), name).toBeUndefined();
  expect(
    judgePoem(rules, puzzle.config, answer, readerOf(puzzle.config, character)).score,
    name,
  ).toBeGreaterThanOrEqual(needed);
}

describe("generated puzzles", () => {
  test("every type at every difficulty has an answer that earns a B", () => {
    for (const type of POEM_TYPES)
      for (const difficulty of [1, 2, 3, 4, 5])
        expectSolved(
          dealRound(data, { type, difficulty, goal: "B", effects: [] }, "any"),
          `${type} ${difficulty}`,
        );
  });

  test("all 100 floors can be cleared, by each of their ways", () => {
    expect(data.tower).toHaveLength(100);
    for (let floor = 1; floor <= 100; floor++) {
      const rounds = waysPast(data, floor).flatMap((way) => dealAll(data, way));
      expect(rounds).not.toEqual([]);
      for (const dealt of rounds) expectSolved(dealt, `floor ${floor}`);
    }
  });

  test("a year of daily challenges reach their goals, and no two days are alike", () => {
    const days = new Set();
    for (let day = 0; day < 366; day++) {
      const date = addDays("2028-01-01", day);
      const rounds = dealAll(data, dailyOf(data, date));
      expect(rounds).toHaveLength(3);
      for (const dealt of rounds) expectSolved(dealt, date);
      days.add(rounds[0].solution.answer.join());
    }
    expect(days.size).toBe(366);
  }, 180_000);

  test("a goal that nothing reaches is not called solvable", () => {
    const effects = [{ verb: "require", amount: 10, isPercent: false, names: [] }];
    expect(
      dealRound(data, { type: "word_select", difficulty: 1, goal: "S", effects }, "any").isSolvable,
    ).toBe(false);
  });

  test("a time limit that nobody could keep is not called solvable, and the game gives more", () => {
    const dealIn = (amount) => {
      const effects = [{ verb: "time", amount, isPercent: false, names: [] }];
      return dealRound(data, { type: "word_select", difficulty: 1, goal: "C", effects }, "any");
    };
    // Fifty words to read, ten to pick, and one press to hand in.
    expect(dealIn(20)).toMatchObject({ isSolvable: false, overtime: 21 });
    expect(dealIn(21).isSolvable).toBe(true);
    expect([5, 60].map((limit) => timeAllowed(dealIn(limit).puzzle))).toEqual([21, 60]);
  });

  test("a round for all earns the mean of the judges' own scores", () => {
    const [{ puzzle, solution }] = dealAll(data, floorOf(data, 50));
    const config = puzzle.config as Config;
    const scores = config.judges.map(
      (judge) => judgePoem(MAKERS.word_select.rules, config, solution.answer, judge).score,
    );
    expect(new Set(scores).size).toBeGreaterThan(1);
    expect(solution.score).toBe(Math.round(scores.reduce((sum, score) => sum + score) / 6));
  });

  test("an assist never puts a floor out of reach", () => {
    const [dealt] = dealAll(data, floorOf(data, 90));
    const effects = [{ verb: "require", amount: 15, isPercent: false, names: [] }];
    const assisted = modify(data, dealt.puzzle, effects, dealt.character, []);
    const needed = scoreToPass(dealt, assisted.config as Config);
    expect(needed).toBeLessThan(dealt.needed);
    expect(solve(assisted, dealt.character, needed).score).toBeGreaterThanOrEqual(needed);
  });

  test("a row with a condition is another way up, and leaves the usual one as it is", () => {
    expect(waysPast(data, 12).map(({ rounds, path }) => [rounds[0].type, path?.condition])).toEqual([
      ["random", undefined],
      ["meter_match", "poem.licence >= 20"],
    ]);
  });

  test("a game deals what the editor does, and a dealt config is a valid puzzle file", () => {
    const rounds = dealAll(data, dailyOf(data, "2027-03-09"));
    const inGame = JSON.parse(JSON.stringify(data));
    expect(dealAll(inGame, dailyOf(inGame, "2027-03-09"))).toEqual(rounds);
    const compiled = withFiles(
      Object.fromEntries(rounds.map(({ file }, index) => [`puzzles/dealt${index}.yaml`, stringify(file)])),
    );
    expect(compiled.diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
    const texts = ({ config }) => config.pool.map(({ text }) => text);
    expect(texts(compiled.program.puzzles.find(({ id }) => id === "dealt0"))).toEqual(
      texts(rounds[0].puzzle),
    );
    expect(["2027-02-29", "27-1-1", "2028-02-29"].map(isDate)).toEqual([false, false, true]);
  });
});

describe("modifiers", () => {
  const { puzzle } = dealRound(data, { type: "word_select", difficulty: 3, goal: "C", effects: [] }, "plain");
  const past = pastOf(data, [poem(DARK), poem(DARK)]);
  function changed(effects, history = []) {
    const table = withFiles({ "tables/modifiers.csv": `name,kind,effects\nTest,story,${effects}\n` });
    expect(table.diagnostics.filter(({ file }) => file === "tables/modifiers.csv")).toEqual([]);
    return modify(data, puzzle, challengesOf(table.program).modifiers[0].effects, "luna", history)
      .config as Config;
  }

  test("effects change a copy, in order", () => {
    expect(changed("pool -10%").pool).toHaveLength(81);
    expect(changed("Pool -100 %").pool).toHaveLength(18);
    expect(changed("traps 5; loved 10").pool).toHaveLength(105);
    expect(changed("grades +35%").rules).toMatchObject({ grade_S: 100, grade_A: 99, grade_B: 74 });
    expect(changed("time 30").twists.seconds).toBe(30);
    expect(changed("time 30; no_time").twists.seconds).toBeUndefined();
    expect(changed("initials a e").pool.every(({ text }) => /^[ae]/i.test(text))).toBe(true);
    const rivalled = changed("rival 90%");
    expect(rivalled.rules.grade_B).toBeGreaterThan(rivalled.twists.rival);
    expect(changed("no_hints").pool).toHaveLength(90);
  });

  test("a locked word is offered only once a modifier unlocks it", () => {
    const lockedIn = ({ pool }: Config) => pool.filter(({ flags }) => flags.includes("locked"));
    expect(lockedIn(changed("draw 100 rare; draw 100 rare; draw 100 rare"))).toEqual([]);
    expect(lockedIn(changed("unlock 100 bronze_prize"))).toHaveLength(10);
    const dealt = withFiles({ "puzzles/big.yaml": "type: word_select\nsize: 300\ntheme: [bronze_prize]\n" });
    expect(lockedIn(dealt.program.puzzles.find(({ id }) => id === "big").config as Config)).toEqual([]);
  });

  test("a judge can oppose the player's history, and a pool can be made of it", () => {
    const config = changed("oppose luna; pick 2; past_words 60", past);
    expect(config.pool.map(({ text }) => text).sort()).toEqual(DARK.toSorted());
    expect(readerOf(config, "luna").weights.darkness).toBeLessThan(-0.5);
    expect(readerOf(config, "luna").weights.brightness).toBeGreaterThan(0);
  });

  test("each of the sample's modifiers leaves every type playable", () => {
    for (const type of POEM_TYPES) {
      const dealt = dealRound(data, { type, difficulty: 2, goal: "C", effects: [] }, "plain");
      const effects = data.modifiers.flatMap((modifier) => modifier.effects);
      expect(solve(modify(data, dealt.puzzle, effects, "luna", past), "luna", 0), type).toBeDefined();
    }
  });

  test.each([
    ["modifiers", "name,kind,effects\nA,story,trapz 5", '"trapz" is not one of'],
    ["modifiers", "name,kind,effects\nA,story,time soon", 'as in "time 90"'],
    ["modifiers", "name,kind,effects\nA,story,oppose nobody", 'called "nobody"'],
    ["modifiers", "name,kind,when\nA,story,chaptr > 1", "chaptr"],
    ["modifiers", "name,kind,effects\nA,style,paper url(x)", "is not a colour"],
    ["tower", "floors,type,difficulty\n1,Word Select,1\n3,random,1", "Floor 2 has no row"],
    ["passages", "type,title,text\nerasure,Short,Too few words", "at least 30 words"],
  ])("a mistake in %s is named: %#", (table, text, cause) => {
    const file = `tables/${table}.csv`;
    const found = withFiles({ [file]: text }).diagnostics.filter((one) => one.file === file);
    expect(found.map(({ message }) => message)).toEqual([expect.stringContaining(cause)]);
  });
});

test("rows whose names differ only in case or width are of one modifier, collection or combo", () => {
  const { modifiers, collections, combos } = challengesOf(
    withFiles({
      "tables/modifiers.csv": "name,kind\nSlim,licence\nSLIM,licence\nＳｌｉｍ,licence\n",
      "tables/collections.csv": "collection,title,text\nCafé,A,a\ncafe\u0301,B,b\n",
      "tables/combos.csv": "name,kind\nEcho,rhyme\necho,leap\n",
    }).program,
  );
  expect(modifiers.map(({ name, level }) => name + level)).toEqual(["Slim1", "Slim2", "Slim3"]);
  expect(collections.map(({ collection }) => collection)).toEqual(["Café", "Café"]);
  expect(combos.map(({ name }) => name)).toEqual(["Echo", "Echo"]);
});

test("a reaction's notes stay out of the game, and a stray column or taste is named", () => {
  const compiled = withFiles({
    "tables/reactions.csv": "character,set,S,notes,Z\nluna,,Yes.,spoiler,No.\n",
    "tables/tastes.csv": `${files.texts.get("tables/tastes.csv")}stranger\n`,
  });
  const { reactions, tastes } = challengesOf(compiled.program);
  expect(reactions).toEqual({ luna: { S: "Yes." } });
  expect(tastes).toHaveLength(6);
  expect(compiled.diagnostics.map(({ code }) => code)).toEqual(
    expect.arrayContaining(["unknown-column", "tastes-without-character"]),
  );
});

test("scripts can read the identity, the commonest word and the streaks", () => {
  const poems = [
    poem(DARK, { grade: "S" }),
    poem(["ash"], { grade: "F", isRushed: true }),
    poem(DARK, { grade: "D", isRushed: true }),
  ];
  expect(journalValues(data, poems)).toMatchObject({
    "poem.identity": "dark",
    "poem.most_used": "ash",
    "poem.wins": 0,
    "poem.losses": 2,
    "poem.rushed": 2,
  });
});

test("the seventh day in a row earns its bonus, and a missed day ends the streak", () => {
  let dailies = {};
  for (let day = 0; day < 7; day++)
    dailies = withDaily(data.settings, dailies, addDays("2027-12-28", day), 200);
  expect(Object.values(dailies)).toEqual([200, 200, 200, 200, 200, 200, 250]);
  expect(medalsOf(data.settings, 250)).toEqual(["Bronze", "Silver"]);
  expect(["2028-01-04", "2028-01-05"].map((date) => streakOf(dailies, date))).toEqual([7, 0]);
});

test("a shared puzzle keeps only its known fields, and a bad one is refused with the cause", () => {
  const recipe = {
    type: "line_arrange",
    title: "Mine",
    prompt: "",
    difficulty: 2,
    seed: 4,
    text: "one\ntwo\nthree",
  };
  const shared = (changes) => readShared(data, shareText({ ...recipe, ...changes }));
  expect(shared({ onload: "alert(1)" })).toEqual({ recipe });
  expect(shared({ type: "constructor" })).toEqual({ refusal: expect.stringContaining("“type”") });
  expect(shared({ text: "one" })).toEqual({ refusal: expect.stringContaining("3 different lines") });
  expect(shared({ type: "word_select", text: "shadoww" })).toEqual({
    refusal: expect.stringContaining("“shadoww”"),
  });
  expect(readShared(data, shareText(recipe).replace('"format": 1', '"format": 2'))).toEqual({
    refusal: expect.stringContaining("newer"),
  });
  expect(readShared(data, "null")).toEqual({ refusal: expect.stringContaining("not a puzzle") });
});

test("a translation changes a floor's words, and deals the same puzzle", () => {
  const inCapitals = challengesOf({ ...program, ...mapLabels(program, (_, source) => source.toUpperCase()) });
  const [[plain], [translated]] = [data, inCapitals].map((one) => dealAll(one, floorOf(one, 10)));
  expect([plain.puzzle.title, translated.puzzle.title]).toEqual(["The Mirror", "THE MIRROR"]);
  expect(translated.solution).toEqual(plain.solution);
});

test("an edit to a script builds none of it again", () => {
  const before = challengesOf(compiler.compile(files).program);
  expect(challengesOf(withFiles({ "scenes/more.story": "== ending more\nMore.\n" }).program)).toBe(before);
});

test("without challenges.yaml a game holds none of it", () => {
  const texts = new Map([...files.texts].filter(([path]) => path !== "challenges.yaml"));
  expect(challengesOf(compiler.compile({ ...files, texts }).program)).toBeUndefined();
});

test("an export holds the word sheets once, and gives every puzzle back whole", () => {
  const script = storyScript(program);
  expect(script.split(data.vocabulary.rows[0])).toHaveLength(2);
  expect(programInScript(script)).toEqual(JSON.parse(JSON.stringify(program)));
});
