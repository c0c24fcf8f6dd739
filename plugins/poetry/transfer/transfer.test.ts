import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { applyChanges } from "#schemas";
import { FIVE_WORDS, lexiconOf, textsIn } from "../fixtures/lexicons.ts";
import { EXPORT_FORMATS, exportFile, planImport, readIncoming, wordsToExport } from "../index.ts";

const TEXTS = textsIn(FIVE_WORDS);
const CORE = "words/core.csv";

async function importing(name, content, texts = TEXTS, options = {}) {
  const lexicon = lexiconOf(texts);
  const incoming = await readIncoming(
    name,
    typeof content === "string" ? Buffer.from(content) : content,
    lexicon.tags,
  );
  const plan = await planImport(incoming, lexicon, { texts, assets: new Map() }, options);
  return { ...incoming, plan, after: applyChanges(texts, plan.changes) };
}

async function exported(texts, format) {
  const lexicon = lexiconOf(texts);
  return new Uint8Array(await (await exportFile(wordsToExport(lexicon), lexicon.tags, format)).arrayBuffer());
}

const RISKY = new Map(TEXTS).set(
  "words/extra/Wren's शब्द (v1.2).csv",
  'text,pos,stress,rhyme,notes\n=1+1,noun,01,@X,"+a, b"\n-ish,adverb,1,SH,\ncafé,noun,01,EY,\n',
);

test.each(EXPORT_FORMATS)(
  "an export as %s imports to the same words, and over them changes nothing",
  async (format) => {
    const bytes = await exported(RISKY, format);
    const empty = new Map([...RISKY].filter(([file]) => !file.startsWith("words/")));
    const { after, problems } = await importing(`all.${format}`, bytes, empty);
    expect(problems).toEqual([]);
    expect(wordsToExport(lexiconOf(after))).toEqual(wordsToExport(lexiconOf(RISKY)));
    expect((await importing(`all.${format}`, bytes, RISKY)).plan).toMatchObject({
      changes: [],
      unchanged: 8,
    });
  },
);

test.each(EXPORT_FORMATS)(
  "a note keeps its line breaks when its export as %s is imported",
  async (format) => {
    const texts = new Map(TEXTS).set(CORE, 'text,notes\nash,"One\nTwo"\n');
    expect((await importing(`all.${format}`, await exported(texts, format), texts)).plan.updated).toEqual([]);
  },
);

test("no exported cell is a formula", async () => {
  const csv = Buffer.from(await exported(RISKY, "csv")).toString();
  expect(csv).toContain("'=1+1");
  expect(csv).not.toMatch(/(^|,)"?[=+@-]/m);
  const workbook = Object.values(unzipSync(await exported(RISKY, "xlsx")))
    .map((part) => strFromU8(part))
    .join();
  expect(workbook).toContain("=1+1");
  expect(workbook).not.toMatch(/<f[ >]/);
});

test.each([
  ["a.csv", "text,darkness,categories\nbloom,0.3,night sea\n"],
  ["a.csv", "\uFEFFMy words;;\r\n\r\nCategories;DARKNESS;Word\r\nNight, Sea;0,30;Bloom\r\n;;\r\n"],
  ["a.tsv", "text\tdarkness\tcategories\n bloom \t30%\tnight sea"],
  ["a.json", '[{"text": "bloom", "tags": {"darkness": 0.3}, "categories": ["night", "sea"]}]'],
  ["a.json", '[{"Word": "bloom", "darkness": 0.3, "category": "night sea"}]'],
])("%s changes one line: %j", async (name, content) => {
  const { after } = await importing(name, content);
  expect(after.get(CORE)).toBe(TEXTS.get(CORE).replace("flowers seasons growth,,0.1", "night sea,,0.3"));
});

test.each([
  ["a.csv", "Title\ntext,humor\nash,0.1\nelm,lots\n", 'line 4, column "humor"', /from 0 to 1. It is "lots"/],
  ["a.csv", "text,darknes\nash,0.1\n", "line 1", /Change the heading to "darkness"/],
  ["a.csv", "text,humor\nash,0.1\nAsh,0.2\n", 'line 3, column "text"', /twice/],
  ["a.csv", "text,pack\nash,../x\n", 'line 2, column "pack"', /pack's name/],
  ["a.csv", Buffer.from("text\ncafé\n", "latin1"), "", /not UTF-8/],
  ["a.csv", "ash,0.1\n", "", /no heading "text"/],
  ["a.json", '[{"text": "ash"}, {"text": "elm", "tags": {"humor": 3}}]', 'word 2, column "humor"', /0 to 1/],
  ["a.csv", "```\ntext\nash\n```\n", 'line 4, column "text"', /code fence/],
  ["a.json", '[{"text": "ash"},]', "", /not JSON/],
  ["a.xlsx", "text\nash\n", "", /not a workbook/],
])("%s is refused with its place: %j", async (name, content, place, message) => {
  expect((await importing(name, content)).problems).toEqual([
    { place, message: expect.stringMatching(message) },
  ]);
});

test("a workbook's error cell is named, and is not taken for an empty one", async () => {
  const parts = unzipSync(await exported(TEXTS, "xlsx"));
  const sheet = "xl/worksheets/sheet1.xml";
  parts[sheet] = strToU8(
    strFromU8(parts[sheet]).replace(/<c r="H2".*?<\/c>/, '<c r="H2" t="e"><v>#N/A</v></c>'),
  );
  expect((await importing("a.xlsx", zipSync(parts))).problems).toEqual([
    { place: "", message: "The formula in cell H2 gives an error." },
  ]);
});

test.each([
  ['<c r="XFD1048576"><v>1</v></c>', [{ isLimit: true, message: expect.stringContaining("XFD1048576") }]],
  ['<c r="XFD1048576" s="0"/>', []],
])("a workbook whose last cell is %s fills no memory", async (cell, problems) => {
  const parts = unzipSync(await exported(TEXTS, "xlsx"));
  const sheet = "xl/worksheets/sheet1.xml";
  parts[sheet] = strToU8(strFromU8(parts[sheet]).replace("</sheetData>", `<row r="1048576">${cell}</row>$&`));
  expect((await importing("a.xlsx", zipSync(parts))).problems).toMatchObject(problems);
});

test("an empty cell keeps the project's value unless it is told to clear it", async () => {
  const file = "text,rhyme,mood\nbloom,,glad\n";
  expect(await importing("a.csv", file)).toMatchObject({ ignored: ["mood"], plan: { kept: 1, changes: [] } });
  expect((await importing("a.csv", file, TEXTS, { clearEmpty: true })).after.get(CORE)).toContain(
    "bloom,noun,1,1,,",
  );
});

test("a new word gets its sounds, and an invalid row is mended where it is", async () => {
  const texts = new Map(TEXTS).set(CORE, "text,humor\nash,lots\n");
  const { after } = await importing(
    "a.json",
    '[{"text": "ash", "humor": 0.5}, {"text": "alone", "isRare": true}]',
    texts,
  );
  expect(lexiconOf(after).diagnostics).toEqual([]);
  expect([...lexiconOf(after).words.values()]).toMatchObject([
    { tags: { humor: 0.5 } },
    { stress: "01", rhyme: "OW-N", flags: ["rare"] },
  ]);
});

test("an import that would take a sheet past its limits is refused", async () => {
  const full = new Map(TEXTS).set(CORE, `text\n${"rain\n".repeat(200_001)}`);
  await expect(importing("a.csv", "text\nheron\n", full)).rejects.toThrow("do not fit in words/core.csv");
  expect((await importing("a.csv", `text${",x".repeat(1000)}\nheron`)).problems).toMatchObject([
    { isLimit: true },
  ]);
});
