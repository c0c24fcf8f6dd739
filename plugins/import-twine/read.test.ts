import fc from "fast-check";
import { expect, test } from "vitest";
import { compileProject } from "#compiler";
import { Story } from "#vm";
import { dice, generateStory } from "../../editor/bench/generated-story.ts";
import { asProject, asTwee } from "../../editor/bench/story-formats.ts";
import { importTexts, playThrough, transcriptOf } from "../../editor/e2e/imported-story.ts";

const page = (name, text) => `<tw-storydata name="${name}" startnode="2" format="Harlowe">
<tw-passagedata pid="1" name="End &amp; after" tags="" position="300,200">You have $n.</tw-passagedata>
<tw-passagedata pid="2" name="Go" tags="" position="100,100">${text} [[On-&gt;End &amp; after]]</tw-passagedata></tw-storydata>`;

test("a published page gives its start, titles and positions", async () => {
  const story = await importTexts({
    "index.html": `<script>"<tw-storydata name='no'>"</script>${page("One", "(set: $n to 1)Hi.")}`,
    "other.html": "<p>x",
  });
  expect(playThrough(story, "On")).toEqual(["Hi.", "? On", "You have 1.", "ENDING End & after"]);
  expect(story.texts.get("layout.csv")).toBe("node,x,y\n\ngo,0,0\n\nend_after,520,200\n\n");
});

test("an archive's stories are all kept, each with its own variables", async () => {
  const story = await importTexts({
    "all.html": page("One", "(set: $n to 1)") + page("Two", '(set: $n to "two")'),
  });
  expect(playThrough(story, "One", "On").at(-2)).toBe("You have 1.");
  expect(playThrough(story, "Two", "On").at(-2)).toBe("You have two.");
});

test("Twee headers are unescaped, and line ends and a byte-order mark change nothing", async () => {
  const twee =
    ':: Start\n[[A {b}]]\n\\:: not a header\n::A \\{b\\} [x] {"position":"1,2"}\nHere.\n:: Start\nTwin.';
  const story = await importTexts({ "a.tw": twee });
  expect(playThrough(story, "A b")).toEqual([":: not a header", "? A b", "Here.", "ENDING A {b}"]);
  expect(story.script).toContain("Twin.");
  expect((await importTexts({ "a.TW": `\ufeff${twee.replaceAll("\n", "\r\n")}` })).script).toBe(story.script);
});

test.each([
  [":: StoryData\n{start: A}\n:: A\nx", "a.twee:2: StoryData is not valid JSON"],
  [`:: Start\n${"(if: true)[".repeat(500)}${"]".repeat(500)}`, "a.twee:2: Hooks and macros can nest at most"],
  [":: StoryTitle\nOnly", "a.twee: The story has no passages."],
])("bad input is refused with its place", async (text, message) => {
  await expect(importTexts({ "a.twee": text })).rejects.toThrow(message);
});

test("a generated story plays the same from Twee as from its project", async () => {
  const generated = generateStory(60);
  const imported = await importTexts({ "a.twee": asTwee(generated) });
  const twin = new Story(
    compileProject({ texts: new Map(Object.entries(asProject(generated))), assets: new Map() }).program,
  );
  for (let seed = 1; seed <= 20; seed++) {
    const [ours, theirs] = [imported.story, twin].map((story) => {
      const roll = dice(seed);
      return transcriptOf(story, (options) => roll(0, options.length - 1));
    });
    expect(ours).toEqual(theirs);
  }
});

// Each W becomes a word of its own. The fragments are mixed at random, so most results are broken markup.
const FRAGMENTS = {
  Harlowe: [
    "(if: $a > 1)[ W ]",
    "(if: false)[ W ",
    "(else:)[ W ]",
    '(link: "W")[ W ',
    '(set: $a to "x")',
    "(set: $a to it + 1)",
    "(what: 1)[ W ]",
    "|h)[ W ]",
    "(show: ?h)",
    '(display: "B")',
    '(go-to: "B")',
    '(click: "W")[ W ]',
    "(live: 1s)[",
    "{",
    "}",
    "`",
    "**",
    '(print: "W")',
  ],
  SugarCube: [
    "<<if $a>>",
    "<<else>>",
    "<</if>>",
    '<<link "W">>',
    "<</link>>",
    "<<silently>>",
    "<</silently>>",
    "<<what>>",
    "<</what>>",
    '<<set $a to "W">>',
    "<<set $a++>>",
    '<<include "B">>',
    '<<goto "Start">>',
    "/*",
    "*/",
    '<<checkbox "$c" 0 1>>',
    "<<switch $a>>",
    "<<case 1>>",
    "<<timed 1s>>",
    '<<listbox "$l">>',
    '<<option "W">>',
  ],
};
const SHARED = [
  "W",
  "W",
  "W: W",
  "\n",
  "\n",
  "[",
  "]",
  "[[W->B]]",
  "[[W|Nowhere]]",
  "$a",
  "//",
  "''",
  "<b>",
  "</p>",
  "<!--",
  "-->",
  "* ",
  "-> ",
  "== ",
  "@if",
  "{{",
  "\\",
];

test.each(Object.keys(FRAGMENTS))(
  "%s: whatever the markup, no word is lost and there is no error",
  async (format) => {
    const passage = fc
      .array(fc.constantFrom(...FRAGMENTS[format], ...SHARED), { maxLength: 25, size: "max" })
      .map((parts) => parts.join(" "));
    const property = fc.asyncProperty(
      passage,
      passage,
      fc.constantFrom("B", "B [header]", "B [startup]"),
      async (first, second, header) => {
        const words = [];
        const body = `:: Start\n${first}\n:: ${header}\n${second}`.replaceAll(
          "W",
          () => `word${words.push(`word${words.length + 1}x`)}x`,
        );
        const story = await importTexts({ "a.twee": `:: StoryData\n{"format":"${format}"}\n${body}` });
        expect(story.diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
        const written = story.script + story.texts.get("project.yaml");
        expect(words.filter((word) => !written.includes(word))).toEqual([]);
      },
    );
    await fc.assert(property, { seed: 9, numRuns: 200 });
  },
);

test("a speaker is found whatever the spaces around the colon", async () => {
  const story = await importTexts({ "a.twee": ":: Start\nIda\u00a0: Bonjour.\nIda:\u00a0Entrez." });
  expect(playThrough(story).slice(0, 2)).toEqual(["<ida> Bonjour.", "<ida> Entrez."]);
});
