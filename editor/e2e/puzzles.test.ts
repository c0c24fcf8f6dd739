import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { Compiler, exampleProject, sourceTexts } from "#compiler";
import { readLexicon } from "#poetry";
import { configFor, diceFor, judgePoem, readerOf, textId } from "#poetry/puzzles";
import { GRADES, applyChanges, localise } from "#schemas";
import { readFolder } from "#server";
import { Story } from "#vm";
import { addStarterWords } from "../../plugins/poetry/lexicon/starter.ts";
import { erasureRules } from "../../plugins/puzzle-erasure/rules.ts";
import { replyTo } from "../../plugins/puzzle-exquisite-corpse/rules.ts";
import { freeformRules } from "../../plugins/puzzle-freeform/rules.ts";
import { meterMatchRules } from "../../plugins/puzzle-meter-match/rules.ts";
import { rhymeChainRules } from "../../plugins/puzzle-rhyme-chain/rules.ts";
import { wordSelectRules } from "../../plugins/puzzle-word-select/rules.ts";
import { PLUGINS } from "../app/plugins.ts";

const TYPES = PLUGINS.flatMap(({ puzzles = [] }) => puzzles);
const WORD_RULES = {
  word_select: wordSelectRules,
  meter_match: meterMatchRules,
  rhyme_chain: rhymeChainRules,
  erasure: erasureRules,
};
const PUZZLE_PLUGINS = PLUGINS.filter(({ puzzles, features }) => puzzles ?? features);

const files = await readFolder("sample-project");
const compiler = new Compiler(PUZZLE_PLUGINS);
const { program } = compiler.compile(files);

function edited(path, edit) {
  return compiler.compile({ ...files, texts: new Map(files.texts).set(path, edit(files.texts.get(path))) });
}

function withPuzzle(settings) {
  const { program: changed, diagnostics } = edited("puzzles/new.yaml", () => stringify(settings));
  const puzzle = changed.puzzles.find(({ id }) => id === "new");
  const play = (player, character = "kai") =>
    TYPES.find(({ id }) => id === puzzle.type).play(puzzle.config, { player, character, seed: 1 });
  return {
    puzzle,
    play,
    problems: diagnostics
      .filter(({ severity }) => severity === "error")
      .map(({ line, message }) => `${line}: ${message}`),
  };
}

describe("the sample's puzzles", () => {
  test("are of seven types, and each is played by a scene", () => {
    const played = program.nodes.flatMap(({ code }) =>
      code.flatMap((op) => (op.op === "puzzle" ? op.puzzle : [])),
    );
    expect(new Set(played)).toEqual(new Set(program.puzzles.map(({ id }) => id)));
    expect(new Set(program.puzzles.map(({ type }) => type)).size).toBe(7);
  });

  test.each(program.puzzles.filter(({ type }) => type in WORD_RULES))(
    "$id gives every grade from every poet",
    (puzzle) => {
      const rules = WORD_RULES[puzzle.type];
      for (const poet of puzzle.audience) {
        const config = configFor(rules, puzzle.config, poet);
        const taste = readerOf(config, poet);
        const dice = diceFor(1);
        const unseen = new Set(GRADES);
        for (let tries = 0; tries < 600 && unseen.size > 0; tries++) {
          const answer = rules.attempt(config, taste, dice(201) / 100 - 1, dice);
          if (!rules.missing(config, answer)) unseen.delete(judgePoem(rules, config, answer, taste).grade);
        }
        expect([...unseen], poet).toEqual([]);
      }
    },
  );

  test("are not built again for an edit to a script, and keep their pools when a weight changes", () => {
    const before = compiler.compile(files).program.puzzles;
    expect(edited("scenes/endings.story", (text) => `${text}More.\n`).program.puzzles).toBe(before);
    const after = edited("tables/tastes.csv", (text) => text.replace("luna,0.85", "luna,0.1")).program
      .puzzles;
    const pools = (puzzles) => puzzles.map(({ config }) => config.pool?.map(({ text }) => text));
    expect(after[0].config.judges[0].weights.darkness).toBe(0.1);
    expect(pools(after)).toEqual(pools(before));
  });

  test("are dealt again when categories change, as a first compile would deal them", () => {
    for (const [path, edit] of [
      ["words/abstract.csv", (text) => text.replaceAll(",0.2,", ",0.3,")],
      ["words/abstract.csv", (text) => text.replaceAll("emotion", "function")],
      ["tables/tastes.csv", (text) => text.replaceAll("night", "food")],
    ]) {
      compiler.compile(files);
      const changed = edited(path, edit);
      expect(changed.program.puzzles).not.toEqual(program.puzzles);
      expect(changed.program.puzzles).toEqual(
        new Compiler(PUZZLE_PLUGINS).compile(changed.files).program.puzzles,
      );
    }
  });

  test("share one copy of the word sheets", () => {
    const copies = program.puzzles.flatMap(({ config }) => config.vocabulary ?? []);
    expect(copies.length).toBeGreaterThan(1);
    expect(new Set(copies).size).toBe(1);
  });

  test("feed the story: the reader gains by the grade, and the room a little unless it is private", () => {
    const gainsAt = (node, picks) => {
      const run = new Story(program).start({ node });
      for (const pick of picks.slice(0, -1)) if (run.skipToChoice()) run.choose(pick);
      run.skipToChoice();
      const read = () => ["luna.affinity", "luna.romance", "milo.affinity"].map((name) => run.get(name));
      const before = read();
      run.choose(picks.at(-1));
      return [run.get("poem.grade"), ...read().map((value, index) => value - before[index])];
    };
    expect(gainsAt("fourth_workshop", [0])).toEqual(["S", 15, 0, 3]);
    expect(gainsAt("luna_date_1", [0, 1])).toEqual(["A", 2, 8, 0]);
  });

  test("tell a poem from noise on page seven", () => {
    const { config } = program.puzzles.find(({ id }) => id === "seventh_poem");
    const gradeOf = (text) =>
      judgePoem(freeformRules, config, text.split("/"), readerOf(config, undefined)).grade;
    expect(gradeOf("asdf qwer zxcv uiop/jkl hjk fgh dfg/wert erty rtyu tyui/xcvb cvbn vbnm sdfg")).toBe("F");
    expect(gradeOf("moon moon moon moon/moon moon moon moon/moon moon moon moon/moon moon moon moon")).toBe(
      "F",
    );
    expect(
      gradeOf(
        "The rain has found the stair again tonight./I climb it with a pocket full of bread,/and under the door, a thread of yellow light,/and six warm voices arguing overhead.",
      ),
    ).toMatch(/[AB]/);
  });
});

describe("a puzzle's file", () => {
  test.each(TYPES.filter(({ resources }) => resources?.includes("poetry.js")))(
    "of type $id starts out playable, and rewards skill",
    ({ id, starter }) => {
      const { problems, play, puzzle } = withPuzzle({ type: id, ...starter });
      expect(problems).toEqual([]);
      expect(JSON.parse(JSON.stringify(puzzle.config))).toEqual(puzzle.config);
      expect(play("best").grade).toBe("S");
      expect(play("worst").score).toBeLessThan(play("expert").score - 20);
    },
  );

  test.each(["word_select", "meter_match", "rhyme_chain"])(
    "deals a %s that can earn S from a difficulty and a seed",
    (type) => {
      for (const difficulty of [1, 2, 3, 4, 5])
        expect(withPuzzle({ type, difficulty, seed: difficulty }).play("best").grade).toBe("S");
    },
  );

  test.each(["haiku", "limerick", "sonnet", "villanelle"])("judges a %s on its form", (form) => {
    const { play } = withPuzzle({ type: "freeform", form });
    const lost = (player) => play(player).parts.reduce((sum, { points }) => sum + Math.min(0, points), 0);
    expect(lost("random")).toBeLessThan(lost("best") - 10);
  });

  test.each([
    [{ type: "word selct" }, /^1: "type" must be word_select/],
    [
      { type: "Word Select", pool: ["moon", "shadoww"] },
      /^4: No word sheet has "shadoww". Did you mean "shadow"/,
    ],
    [{ type: "word_select", pick: 4, lines: [1, 2] }, /add up to the 4 words/],
    [{ type: "word_select", gains: { trust: { S: 1 } } }, /no number called "trust"/],
    [{ type: "line_arrange", lines: ["a", "b", { text: "c", after: [9] }] }, /^7: There is no line 9/],
    [{ type: "meter_match", lines: ["no gap"] }, /^3: A line needs one gap/],
    [{ type: "freeform", min_words: 9, max_words: 2 }, /^3: "max_words" cannot be less/],
  ])("with a mistake is reported at its line: %j", (settings, message) => {
    expect(withPuzzle(settings).problems).toEqual([expect.stringMatching(message)]);
  });

  test("of type erasure locks words in brackets whatever stands beside them, and keeps a word's marks", () => {
    const text = '"[Do not] run," she said—[twice over]. पानी cafe\u0301!';
    const { config } = withPuzzle({ type: "erasure", text, min_words: 1 }).puzzle;
    expect(config.page.map(({ written }) => written).join(" ")).toBe(text.replaceAll(/[[\]]/g, ""));
    const { lines } = erasureRules.poemOf(config, Object.keys(config.page));
    expect(lines.join(" ")).toBe("run she पानी cafe\u0301");
    expect(config.page.slice(-2).map((word) => word.text)).toEqual(["पानी", "café"]);
  });

  test("of type exquisite_corpse takes a phrase for a cue, with either apostrophe", () => {
    const turns = [{ hint: "Go on", replies: [{ if: ["New moon", "don’t"], text: "Cued" }], reply: "Plain" }];
    const { config } = withPuzzle({ type: "exquisite_corpse", turns }).puzzle;
    const lines = ["Under the new moon.", "I don't know", "The moon is new", "Renew moonlight"];
    expect(lines.map((line) => replyTo(config, 0, line))).toEqual(["Cued", "Cued", "Plain", "Plain"]);
  });

  test("is what brings poem.grade into a project", () => {
    const script = { "scenes/main.story": "== ending start\n{{poem.grade}}\n" };
    const codes = (more) =>
      new Compiler(PUZZLE_PLUGINS)
        .compile(exampleProject({ ...script, ...more }))
        .diagnostics.map(({ code }) => code);
    expect(codes({})).toEqual(["unknown-variable"]);
    expect(codes({ "puzzles/a.yaml": "type: line_arrange\nlines: [a, b, c]\n" })).toEqual([]);
  });
});

test("a locale reaches a puzzle's labels, prompt and outcomes, and the name of a level", () => {
  const texts = {
    "project.yaml": "format: 1\ntitle: T\nstart: a\nvariables:\n  trust: { levels: { old_friend: 0 } }\n",
    "scenes/a.story": "== ending a\nWe are {{trust|level}}.\n",
    "puzzles/cups.yaml": "type: line_arrange\nprompt: Two cups\nlines: [one, two, three]\n",
  };
  const compile = (more = {}) =>
    new Compiler(PUZZLE_PLUGINS).compile({
      texts: new Map(Object.entries({ ...texts, ...more })),
      assets: new Map(),
    });
  const french = {
    "We are {{trust|level}}.": "Nous sommes {{trust|level}}.",
    "old friend": "vieux amis",
    "Grade S": "Note S",
    "Two cups": "Deux tasses",
    "Hand in": "Rendre",
    Flow: "Fluidité",
  };
  const rows = sourceTexts(compile()).filter(({ source }) => source in french);
  expect(rows).toHaveLength(6);
  const locale = [
    "id,source,translation",
    ...rows.map(({ id, source }) => `${id},${source},${french[source]}`),
  ];
  const compiled = compile({ "locales/fr.csv": locale.join("\n") });
  const translated = localise(compiled.program, compiled.translations[0]);
  expect(new Story(translated).start().next()).toMatchObject({
    spans: [{ text: "Nous sommes vieux amis." }],
  });
  expect(translated.puzzles[0].outcomes[0].label).toBe("Note S");
  expect(["Two cups", "Hand in"].map((text) => translated.labels[textId(text)])).toEqual([
    "Deux tasses",
    "Rendre",
  ]);
});

test.each([
  ["nothing", {}],
  [
    "a word and a taste",
    { "words/mine.csv": "text\nShadow\n", "tables/tastes.csv": "character,loves\nivo,night\n" },
  ],
])("the starter words make every type playable in a project with %s", (_, own) => {
  const texts = new Map([
    ["project.yaml", "format: 1\ntitle: T\nstart: a\n"],
    ["cast.yaml", "mara: { name: Mara }\nivo: { name: Ivo }\n"],
    ["scenes/a.story", "== ending a\nThe end.\n"],
    ...Object.entries<string>(own),
    ...TYPES.map(({ id, starter }) => [`puzzles/${id}.yaml`, stringify({ type: id, ...starter })] as const),
  ]);
  const lexicon = readLexicon({ texts, tags: [], cast: ["mara", "ivo"] });
  const after = applyChanges(texts, addStarterWords(texts, lexicon, [], ["mara", "ivo"]));
  const compiled = new Compiler(PLUGINS).compile({ texts: after, assets: new Map() });
  expect(compiled.diagnostics).toEqual([]);
  for (const { type, config } of compiled.program.puzzles.filter((one) => one.type !== "timing")) {
    const best = TYPES.find(({ id }) => id === type).play(config, {
      character: "mara",
      player: "best",
      seed: 1,
    });
    expect(best.grade, type).toMatch(/[SA]/);
  }
});
