import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import {
  Compiler,
  buildTarget,
  compileProject,
  exampleProject,
  findTarget,
  inLanguage,
  readLocaleFile,
  sourceTexts,
} from "#compiler";
import {
  addMissingRows,
  exportTranslations,
  planRename,
  planTranslationImport,
  progressOf,
  readTranslations,
  translatorRows,
} from "#edits";
import { Game, Rehearsal, inputsAt, loadGame, saveGame } from "#game";
import { formatRows } from "#language";
import { applyChanges, playerStringsIn } from "#schemas";
import { Story, plainText } from "#vm";
import { PLUGINS } from "../app/plugins.ts";
import { readFolder } from "../server/read-folder.ts";
import { inRepository } from "./served-project.ts";

const SCRIPT = `== scene quay
@title The <quay>
mara: You have {{coins|plural one "# coin" other "# coins"}}.
=1+1, says the "sign"; twice.
* Board
  mara: Trust is {{char.trust}}.
  -> home
* Wait
  -> home
== ending home
Home again.
`;
const RUSSIAN = {
  [`You have {{coins|plural one "# coin" other "# coins"}}.`]: `У тебя {{coins|plural one "# монета" few "# монеты" other "# монет"}}.`,
  [`=1+1, says the "sign"; twice.`]: `=1+1, гласит "знак" & <надпись>; дважды.`,
  Board: "- На борт",
  "Trust is {{char.trust}}.": "Доверие: {{char.trust}}.",
  "The <quay>": "Причал",
  Mara: "Мара",
  "Slot {number}": "Ячейка {number}",
};
const RU = "locales/ru.csv";

function open(more = {}, assets = []) {
  const compiler = new Compiler(PLUGINS);
  let texts = new Map(
    Object.entries({
      "project.yaml":
        "format: 1\ntitle: Ferry\nstart: quay\nvariables:\n  coins: { start: 22, min: 0, max: 99 }\nstats:\n  trust: { min: 0, max: 9 }\n",
      "cast.yaml": "mara: { name: Mara }\n",
      "scenes/a.story": SCRIPT,
      ...more,
    }),
  );
  const compile = () => compiler.compile({ texts, assets: new Map(assets.map((path) => [path, "1"])) });
  const apply = (changes) => {
    texts = applyChanges(texts, changes);
    return compile();
  };
  const replace = (file, before, insert) => {
    const from = texts.get(file).indexOf(before);
    return apply([{ kind: "edit", file, from, to: from + before.length, insert }]);
  };
  const translate = (words = RUSSIAN) => {
    const all = sourceTexts(compile());
    const rows = all.map(({ id, source }) => ({
      id,
      source,
      translation: words[source] ?? "",
      isChecked: false,
    }));
    return apply([...planTranslationImport(RU, texts.get(RU), all, rows).changes, ...compiler.recordIds()]);
  };
  return { compiler, compile, apply, replace, translate };
}

function shown({ moment: { prompt } }) {
  return prompt.type === "choice"
    ? prompt.options.map(({ spans }) => plainText(spans)).join(" | ")
    : plainText(prompt.spans);
}

function transcript(project, language) {
  const game = Game.start(new Story(inLanguage(project, language)));
  const lines = [];
  for (; game.moment.prompt.type !== "ending"; game.act(inputsAt(game.moment)[0])) lines.push(shown(game));
  return lines;
}

const progress = (project) => progressOf(sourceTexts(project), readLocaleFile(project.files.texts.get(RU)));
const rowsOf = (project) =>
  translatorRows(project, sourceTexts(project), readLocaleFile(project.files.texts.get(RU) ?? ""));
const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

async function imported(name, content) {
  const story = open();
  const rows = await readTranslations(
    name,
    typeof content === "string" ? new TextEncoder().encode(content) : content,
    "ru",
  );
  return story.apply(planTranslationImport(RU, undefined, sourceTexts(story.compile()), rows).changes);
}

function buildIn(files, target, language) {
  const host = { readResource: async () => new Uint8Array() };
  return buildTarget(new Compiler(PLUGINS), files, findTarget(PLUGINS, target), host, language);
}

describe("a locale", () => {
  test("plays with its own plural rules, names and menus, and falls back", () => {
    const project = open().translate();
    expect(project.diagnostics).toEqual([]);
    expect(transcript(project, "RU")).toEqual([
      "У тебя 22 монеты.",
      `=1+1, гласит "знак" & <надпись>; дважды.`,
      "- На борт | Wait",
      "Доверие: 0.",
      "Home again.",
    ]);
    const program = inLanguage(project, "ru");
    expect([program.cast[0].name, program.nodes[0].title, playerStringsIn(program).slot]).toEqual([
      "Мара",
      "Причал",
      "Ячейка {number}",
    ]);
    expect(transcript(project, "pseudo").at(-1)).toBe("[Hööméé áágááííñ.]");
    expect(() => inLanguage(project, "de")).toThrow("Choose en, ru or pseudo");
  });

  test("keeps a game's place when the language changes, and loads another language's save", () => {
    const project = open().translate();
    const russian = new Story(inLanguage(project, "ru"));
    const game = Game.start(new Story(project.program));
    for (let step = 0; step < 3; step++) game.act(inputsAt(game.moment)[0]);
    const switched = new Rehearsal().follow(game, russian);
    expect(shown(switched)).toBe("Доверие: 0.");
    switched.rollBack();
    expect(shown(switched)).toBe("- На борт | Wait");
    const loaded = loadGame(russian, saveGame(game.moment, 0));
    expect("game" in loaded && [loaded.exact, shown(loaded.game)]).toEqual([true, "Доверие: 0."]);
  });

  test("names the cell of a broken placeholder, and of one that is left out", () => {
    const project = open().translate({
      "Trust is {{char.trust}}.": "Доверие.",
      Board: "{{coin}}",
      Wait: "{{coins",
    });
    const text = project.files.texts.get(RU);
    expect(project.diagnostics.map(({ code, file, from, to }) => [code, file, text.slice(from, to)])).toEqual(
      [
        ["unknown-variable", RU, "{{coin}}"],
        ["translation-placeholder", RU, "Доверие."],
        ["syntax", RU, "{{coins"],
      ],
    );
    expect(transcript(project, "ru")[2]).toBe("Board | Wait");
  });

  test("follows a reworded line as stale, and redoes no other node", () => {
    const story = open();
    const { translations } = story.translate();
    expect(story.replace("scenes/a.story", "Home again.", "Home at last.").translations[0]).toBe(
      translations[0],
    );
    const project = story.replace("scenes/a.story", "twice.", "thrice.");
    expect(transcript(project, "ru")[1]).toContain("дважды");
    expect(rowsOf(project).filter(({ status }) => status === "stale")).toMatchObject([
      { earlierSource: expect.stringContaining("twice") },
    ]);
  });

  test.each([
    ["variable", "coins", "pennies"],
    ["stat", "trust", "faith"],
    ["character", "mara", "ines"],
    ["scene", "quay", "pier"],
  ] as const)("follows the rename of a %s", (kind, from, to) => {
    const story = open();
    const project = story.translate();
    const after = story.apply(
      planRename({ project, compiler: story.compiler, plugins: PLUGINS }, { kind, from, to }).changes,
    );
    expect(after.diagnostics).toEqual([]);
    expect(progress(after)).toEqual(progress(project));
    expect(transcript(after, "ru")).toEqual(transcript(project, "ru"));
  });

  test("gets rows for new lines in the story's order", () => {
    const story = open();
    const project = story.translate();
    const texts = sourceTexts(project);
    const after = story.apply(addMissingRows(RU, project.files.texts.get(RU), texts));
    expect(readLocaleFile(after.files.texts.get(RU)).table.rows.map(({ cells }) => cells[0])).toEqual(
      texts.map(({ id }) => id),
    );
    expect(progress(after)).toEqual(progress(project));
  });

  test("is held to the MSX2's limits at its cell", () => {
    const { files } = open().translate({ Board: "A very long option that cannot fit", Wait: "Ждать" });
    const found = compileProject(files, PLUGINS, ["msx2"]).diagnostics.filter(({ file }) => file === RU);
    expect(found.map(({ code, line }) => [code, line])).toEqual([
      ["msx2-text-overflow", 2],
      ["msx2-glyph", 3],
    ]);
  });

  test("past the MSX2's limits stops its own ROM, and no other build", async () => {
    const files = exampleProject({
      "project.yaml": "format: 1\ntitle: T\nstart: start\ntargets: [web, msx2]\n",
      "scenes/main.story": "== ending start\nWait\n",
      [RU]: "id,source,translation\ntitle,T,Ждать\n",
    });
    const codesOf = async (target, language) => {
      const built = await buildIn(files, target, language);
      return built.files.size > 0 ? "built" : built.diagnostics.map(({ code }) => code);
    };
    expect(await codesOf("msx2", "RU")).toEqual(["msx2-glyph"]);
    expect([await codesOf("msx2"), await codesOf("web"), await codesOf("web", "ru")]).toEqual([
      "built",
      "built",
      "built",
    ]);
  });
});

describe("a translator's file", () => {
  const project = open().translate();

  test.each(["a.csv", "a.tsv", "a.xlsx", "a.xlf"])("comes back whole as %s", async (name) => {
    const file = await exportTranslations(name, rowsOf(project), { from: "en", to: "ru" });
    expect((await imported(name, await bytesOf(file))).files.texts.get(RU)).toBe(project.files.texts.get(RU));
  });

  test("has no cell that runs as a formula", async () => {
    const text = await (await exportTranslations("a.csv", rowsOf(project), { from: "en", to: "ru" })).text();
    expect(
      readLocaleFile(text)
        .table.rows.flatMap(({ cells }) => cells)
        .filter((cell) => /^[=+@-]/.test(cell)),
    ).toEqual([]);
  });

  test("may be rearranged in a spreadsheet, even with a spoilt id", async () => {
    const rows = rowsOf(project).map(({ id, source, translation }) => [
      translation,
      source === "Board" ? "1E+05" : id,
      source,
    ]);
    const text = `\uFEFFRussian;;\n\n${formatRows([["Translation", " ID", "Source"], ...rows.toReversed()], ";")}\n;;\n`;
    expect(transcript(await imported("A.CSV", text.replaceAll("\n", "\r\n")), "ru")).toEqual(
      transcript(project, "ru"),
    );
  });

  test("may be XLIFF 2", async () => {
    const { id } = rowsOf(project).find(({ source }) => source === "Home again.");
    const unit = `<unit id="${id}"><originalData><data id="d">{{coins}}</data></originalData><segment><source>Home</source><target>Дома</target></segment><ignorable><source> </source></ignorable><segment><source>again.</source><target><ph id="1" dataRef="d"/>.</target></segment></unit>`;
    const after = await imported(
      "a.xliff",
      `<xliff version="2.0" trgLang="ru-RU"><file>${unit}</file></xliff>`,
    );
    expect(transcript(after, "ru").at(-1)).toBe("Дома 22.");
  });

  test.each([
    ["a.csv", "id,text\ntitle,Паром\n", 'no column called "translation"'],
    ["a.csv", "id,source,translation\ntitle,Ferry,Да, паром\n", "Line 2: This row has more cells"],
    ["a.csv", "id,source,translation\ntitle,Ferry,?????\n", "question marks"],
    ["a.csv", Uint8Array.of(0x69, 0x64, 0xe9), "not UTF-8"],
    ["a.xlf", '<xliff><file target-language="de"></file></xliff>', "into de"],
    ["a.csv", "id,source,translation\n,Ferry,Паром\n", "no id"],
    ["a.xlf", "<xliff><file>", "cut off"],
  ])("is refused with the cause: %s %j", async (name, content, cause) => {
    await expect(imported(name, content)).rejects.toThrow(cause);
  });
});

describe("exports", () => {
  async function build(files, target, language) {
    const built = await buildIn(files, target, language);
    return Object.fromEntries(
      [...built.files].map(([name, bytes]) => [name, new TextDecoder().decode(bytes)]),
    );
  }

  test.each(["sample-project", "plugins/target-msx2/templates/kissaten"])(
    "%s as JSON fits its schema",
    async (folder) => {
      const built = await build(await readFolder(inRepository(folder)), "json", undefined);
      const [story, schema] = [JSON.parse(built["story.json"]), JSON.parse(built["story.schema.json"])];
      const check = new Ajv({ strict: false }).compile(schema);
      expect([check(story), check.errors]).toEqual([true, null]);
      story.nodes[0].code[0].op = "dance";
      expect(check(story)).toBe(false);
    },
  );

  test("a recording is matched by line id, for each language", async () => {
    const { id } = rowsOf(open().compile()).find(({ source }) => source.startsWith("Trust"));
    const project = open({}, [`assets/voice/ru/${id}.mp3`]).translate();
    expect(inLanguage(project, "ru").assets[`voice/${id}`]).toBe(`assets/voice/ru/${id}.mp3`);
    const source = await build(project.files, "recording", undefined);
    expect(source["mara.csv"]).toContain(
      `${id},assets/voice/${id}.ogg,no,The <quay>,▸ Board,,Trust is ‹mara.trust›.`,
    );
    expect(source["the-narrator.csv"]).toContain(`"'=1+1`);
    expect((await build(project.files, "recording", "ru"))["mara.csv"]).toContain(
      `assets/voice/ru/${id}.mp3,yes,Причал`,
    );
  });

  test("the screenplay and the map keep text as text", async () => {
    const { files } = open().translate();
    const built = { ...(await build(files, "screenplay", "ru")), ...(await build(files, "map", undefined)) };
    expect(built["screenplay.html"]).toContain("&amp; &lt;надпись&gt;");
    expect(built["screenplay.html"]).toContain('Go to <a href="#home">');
    expect(built["map.svg"]).toContain("The &lt;quay&gt;");
    expect(built["map.mmd"]).toContain('n0["The #60;quay#62;"]');
    expect(built["map.mmd"]).toContain('n0 -->|"Board"| n1');
  });
});

test("the café's first day is all in Japanese, and fits the MSX2", async () => {
  const project = compileProject(
    await readFolder(inRepository("plugins/target-msx2/templates/kissaten")),
    PLUGINS,
  );
  const firstDay = sourceTexts(project).filter(({ place }) =>
    project.chapters[0].nodes.includes(place?.node),
  );
  expect(project.diagnostics).toEqual([]);
  expect(progressOf(firstDay, readLocaleFile(project.files.texts.get("locales/ja.csv")))).toMatchObject({
    new: 0,
    stale: 0,
  });
});
