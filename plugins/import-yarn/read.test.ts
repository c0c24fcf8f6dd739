import { expect, test } from "vitest";
import { followPlan } from "../../editor/e2e/corpus/yarn-plan.ts";
import { importTexts, playThrough } from "../../editor/e2e/imported-story.ts";

const node = (title, body, headers = "") => `title: ${title}\n${headers}---\n${body}\n===\n`;
const read = (body, ...others) => importTexts({ "quay.yarn": node("Start", body) + others.join("") });
const play = async (body, ...others) => playThrough(await read(body, ...others));

test("a story reads as if it had been written here", async () => {
  const story = await read(
    `<<declare $coins = 2>>
Old Tom: Where to? #mood:gruff // He never asks twice.
-> The island <<if $coins gte 2>>
    <<set $coins -= 2>>
    <<ringBell {$coins} times>>

    <<jump TheIsland>>
// A way out.
-> Nowhere <<once>>
    <<wait 0.5>>

-> Wave`,
    node("TheIsland", "<i>Gulls</i> [b]everywhere[/b].[pause=200/] [wave]Noisy[/wave] [sighs]"),
  );
  expect(story.script).toBe(`== scene start
// #mood:gruff  He never asks twice.
old_tom: Where to?
* The island @if coins >= 2 @locked
  @set coins -= 2
  @ringBell {{coins}} times
  -> the_island
* Nowhere @if not start_once_1 @locked
  @set start_once_1 = true
  // A way out.
  @wait 500
---
* Wave
@end

== scene the_island
[i]Gulls[/i] [b]everywhere[/b].[pause 200] Noisy [sighs]
@end
`);
  expect(story.diagnostics).toEqual([]);
});

test("values print as Yarn prints them, and its operators bind as they do there", async () => {
  const lines = await play(`<<declare $n = 7>>
<<declare $isOdd = $n % 2 is 1>>
{$n / 2} {$isOdd} {true or false and false} {!false xor true} {-$n - 1} {1 / 3} {10 / 3}
{floor(-2.5)} {int(-2.5)} {inc(2)} {dec(2.5)} {round_places(1.256, 2)} {decimal(4.5)} {string(1) + "a"}
A \\{brace\\}, \\#one, a # alone, [nomarkup][b]raw[/b][/nomarkup] and {"}>>"}`);
  expect(lines).toEqual([
    "3.5 True False False -8 0.33333334 3.3333333",
    "-3 -2 3 2 1.26 0.5 1a",
    "A {brace}, #one, a # alone, [b]raw[/b] and }>>",
  ]);
});

test("enums become lists, and markers agree with their value", async () => {
  const story = await read(`<<enum Tide>>
  <<case Low>>
  <<case High>>
<<endenum>>
/// The sea.
<<declare $tide = Tide.Low>>
<<set $tide to .High>>
<<set $n = 22>>
[select value={$tide} Low="mud" High="% water"/], [plural value={$n} one="a boat" other="% boats #1"/], [ordinal value={$n} two="%nd" other="%th"/]`);
  expect(story.declared.variables.tide).toEqual({ start: "Low", one_of: ["Low", "High"], about: "The sea." });
  expect(playThrough(story)).toEqual(["High water, 22 boats #1, 22nd"]);
});

test("a visit counts once its node is left, also from inside a detour", async () => {
  const lines = await play(
    '{visited("Start")}\n<<detour Ask>>\n<<jump After>>',
    node("After", "<<detour Ask>>"),
    node("Ask", '{visited_count("Start")} {visited_count("Ask")} {visited("Nowhere")}'),
  );
  expect(lines).toEqual(["False", "0 0 False", "1 1 False"]);
});

test("a computed jump has a branch for each node that it can name", async () => {
  const story = await read(
    'Go.\n<<set $day = 1>>\n<<set $day = 2>>\n<<jump {"Day" + string($day)}>>',
    ...[1, 2, 3].map((day) => node(`Day${day}`, `It is day ${day}.`)),
  );
  expect(story.script).toContain("@if day == 1\n  -> day1\n@else if day == 2\n  -> day2\n@end");
  expect(playThrough(story)).toEqual(["Go.", "It is day 2."]);
});

test("groups play what has been seen least, then what is most particular", async () => {
  const { story } = await read(
    "<<once>>\nFirst.\n<<else>>\nAgain.\n<<endonce>>\n=> A\n=> B\n=> Rich <<if $rich>>\n<<detour Weather>>",
    node("Weather", "Grey.", "when: always\n"),
    node("Weather", "Hail.", "when: once if $rich\n"),
  );
  const runs = [
    "First. A Grey.",
    "Again. Rich Hail.",
    "Again. B Grey.",
    "Again. Rich Grey.",
    "Again. A Grey.",
  ];
  const plan = runs
    .map((run) => `${run.replaceAll(/(\S+) ?/g, "line: `$1`\n")}stop\n`)
    .join("---\nset: $rich = true\n");
  expect(followPlan(story, plan)).toBeUndefined();
  expect(followPlan(story, plan.replace("Hail", "Snow"))).toMatch(
    /wants "line Snow.", and play gave "line Hail."/,
  );
});

test("an option that is unavailable or used up is shown greyed", async () => {
  const { story } = await read("-> Pay <<if $rich>>\n-> Beg <<once>>\n-> Leave\n<<jump Start>>");
  const round = (beg) => `option: \`Pay\` [disabled]\noption: \`Beg\` ${beg}\noption: \`Leave\`\n`;
  expect(followPlan(story, `${round("")}select: 2\n${round("[disabled]")}select: 3`)).toBeUndefined();
  expect(followPlan(story, `${round("[disabled]")}select: 3`)).toMatch(
    /play gave "options \(Pay\) \| Beg \| Leave"/,
  );
});

test("the game's commands reach the page, whatever they are called", async () => {
  const { story } = await read('<<show Map>>\n<<call reward("gem", 1 + 1)>>\n<<fade{1}>>\n<<wait {2}>>');
  const commands = ["show Map", "reward gem 2", "fade1", "wait 2"];
  expect(
    followPlan(story, `${commands.map((text) => `command: \`${text}\`\n`).join("")}stop`),
  ).toBeUndefined();
});

test("line ids and tables of translations are kept", async () => {
  const { texts, notes } = await importTexts({
    "a.yarn": node("Start", "Mother: You have {$n + 1}. #line:0a1\n-> Bye #line:0a2"),
    "de.csv": "language;id;text\nde;line:0a1;Mutter: {0} hast du.\nde;line:0a2;=Tschüss\nde;line:gone;Weg\n",
  });
  expect(texts.get("strings.csv")).toBe(
    "id,node,text\nline_0a1,start,mother: You have {{n + 1}}.\nline_0a2,start,* Bye\n",
  );
  expect(texts.get("locales/de.csv")).toBe(`id,source,translation
cast.mother.name,Mother,Mutter
line_0a1,You have {{n + 1}}.,{{n + 1}} hast du.
line_0a2,Bye,'=Tschüss
`);
  expect(notes.join()).toContain("line:gone");
});

test("what needs the game is reported, and its words stay", async () => {
  const story = await read(
    "<<declare $a = $a + 1>>\n<<if has_item()>>\nKept.\n<<endif>>\n<<endif>>\n{$name}: I have {$a}.\n<<jump Gone>>",
  );
  expect(story.unconverted.map(({ construct }) => construct)).toEqual([
    "<<if>>",
    "<<endif>>",
    "{…}",
    "missing scene",
  ]);
  expect(story.script).toContain("@if false\n  Kept.");
  expect(story.declared.cast).toEqual({ name_speaker: { name: "name", name_from: "name" } });
});

test("a story that its game had to start gets a menu", async () => {
  const story = await read("<<boot>>", node("Shop", "Open."));
  expect(playThrough(story, "Shop", "Stop")).toEqual(["? Shop | Stop", "Open.", "? Shop | Stop"]);
});

test("bad input is refused with its place", async () => {
  await expect(importTexts({ "a.yarn": "Just words." })).rejects.toThrow("a.yarn: It has no node");
  await expect(read("<<if true>>\n".repeat(200))).rejects.toThrow(/quay.yarn:\d+: .* at most 90 deep/);
});
