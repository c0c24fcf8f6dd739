import { expect, test } from "vitest";
import { importTexts, playThrough } from "../../editor/e2e/imported-story.ts";

const harlowe = (text) => importTexts({ "a.twee": `:: StoryData\n{"format":"Harlowe"}\n${text}` });

test("the page is shown whole, then its links are one choice, and a passage without links is an ending", async () => {
  const story = await harlowe(`:: Start [coast wet]
[[Row->Sea]]
A [[gate|Yard]] stands **open**.
(if: $oar)[[[Never]]](else:)[[[Yard<-Walk]]]
(link-goto: "Swim", "Sea")
Gulls //cry//. See https://example.org/a//b.
:: Sea
Wet.
:: Yard
Dry.`);
  expect(playThrough(story, "Walk")).toEqual([
    "A gate stands open.",
    "Gulls cry. See https://example.org/a//b.",
    "? Row | gate | Walk | Swim",
    "Dry.",
    "ENDING Yard",
  ]);
  expect(story.script).toContain("@title Start\n// tags: coast wet\nA gate stands [b]open[/b].");
  expect(story.unconverted).toMatchObject([{ construct: "missing scene", origin: { line: 6 } }]);
});

test("start-up passages run once, and headers and footers on every page but not in an include", async () => {
  const story = await harlowe(`:: b [startup]
(set: $n to it + 1)
:: a [startup]
(set: $n to 4, $name to "Al")
:: Top [header]
(set: $n to it * 2)
:: Foot [footer]
(unless: (passage:)'s tags contains "quiet")[Count $n.]
:: Start
$name's turn. (display: "Part") Done. [[Next]]
:: Part
In the middle.
:: Next [quiet]
(print: "Half is " + (text: $n / 8))`);
  expect(playThrough(story, "Next")).toEqual([
    "Al's turn. In the middle. Done.",
    "Count 10.",
    "? Next",
    "Half is 2.5",
    "ENDING Next",
  ]);
});

test("a link keeps the condition that held where it stood", async () => {
  const story = await harlowe(
    `:: Start\n(set: $k to 1)(if: $k is 1 or 2)[[[A]]](set: $k to 0)(if: $k > 0 and < 5)[[[B]]]\n:: A\na\n:: B\nb`,
  );
  expect(playThrough(story)).toEqual(["? A"]);
});

test("links that stay on the page reveal text and links, and come back on the next visit", async () => {
  const story = await harlowe(`:: Start
A [chest]<box| and a rug.
(click: ?box)[(set: $bag to it + (a: "key"))A key! [[Go]]]
(link: "Lift the rug")[(show: ?under)]
|under)[Dust.]
:: Setup [startup]
(set: $bag to (a:))
:: Go
(if: $bag contains "key" and $bag's length is 1)[Armed.] (if: (history:) contains "Start")[Again?]
(link-goto: "Back", (history:)'s last)`);
  expect(playThrough(story, "chest", "Lift the rug", "Go", "Back")).toEqual([
    "A chest and a rug.",
    "? chest | Lift the rug",
    "A key!",
    "? Lift the rug | Go",
    "Dust.",
    "? Go",
    "Armed.",
    "Again?",
    "? Back",
    "A chest and a rug.",
    "? chest | Lift the rug",
  ]);
  expect(story.unconverted).toEqual([]);
});

test("records, computed targets, prompts and timers", async () => {
  const story = await harlowe(`:: Start
(set: $me to (dm: "hp", 3))(set: $me's hp to it - 1)(put: 2 into $room)(set: $who to (prompt: "Name?", "Jo"))
$who has (print: $me's hp).
(live: 2s)[(go-to: "Room " + (str: $room))]
:: Room 1
One.
:: Room 2
Two(if: visits is 1)[, at last](else:)[ again].`);
  expect(playThrough(story)).toEqual(["Sam has 2.", "Two, at last.", "ENDING Room 2"]);
});

test("an unknown macro stays as a comment, and its hook's words still show", async () => {
  const story = await harlowe(
    `:: Start\n(text-colour: red)[Blood.] (if: (saved-games:) contains "a")[[[Start]]]`,
  );
  expect(story.script).toContain("// unconverted: (text-colour: red)\n");
  expect(playThrough(story)[0]).toMatch(/^Blood\./);
  expect(playThrough(story)[1]).toBe("? Start");
  expect(new Set(story.diagnostics.map(({ code }) => code))).toEqual(new Set(["import-unconverted"]));
});

test("a long chain of links to more text stays flat", async () => {
  const story = await harlowe(`:: Start\n${'Step.\n(link: "More")[=\n'.repeat(120)}Top.`);
  expect(playThrough(story, ...Array(120).fill("More")).slice(-3)).toEqual([
    "? More",
    "Top.",
    "ENDING Start",
  ]);
});
