import { expect, test } from "vitest";
import { importTexts, playThrough } from "../../editor/e2e/imported-story.ts";

const sugarCube = (text, others = {}) =>
  importTexts({ "a.twee": `:: StoryData\n{"format":"SugarCube"}\n${text}`, ...others });

test("setters, links with bodies, switch, widgets and the special passages", async () => {
  const story = await sugarCube(`:: Code [script]
setup.price = 3;
:: StoryInit
Never shown.
<<set $gold to 5, $hero = { name: "Ona", bag: [] }>>
:: PassageReady
<<set $steps++>>
:: Widgets [widget]
<<widget "pay">><<set $gold -= _args[0]>><</widget>>
:: Start
$hero.name has <<= $gold>> coin<<if $gold isnot 1>>s<</if>>.
[[Beg|Shop][$gold += 1]]
<<link "Buy a map" "Shop">><<pay setup.price>><<run $hero.bag.push("map")>><</link>>
<<if $gold gt 9>><<button [[Bribe|Shop]]>><</button>><<endif>>
:: Shop
<<switch $gold>><<case 1 2>>Poor.<<default>>Rich.<</switch>>
<<if $hero.bag.includes("map") and $hero.bag.indexOf("axe") is -1 and visited("Start") eq 1>>Step $steps, with a map.<</if>>`);
  expect(playThrough(story, "Buy a map")).toEqual([
    "Ona has 5 coins.",
    "? Beg | Buy a map",
    "Poor.",
    "Step 2, with a map.",
    "ENDING Shop",
  ]);
  expect(playThrough(story, "Beg").slice(2)).toEqual(["Rich.", "ENDING Shop"]);
  expect(story.script).toContain("// Never shown.");
  expect(story.unconverted).toEqual([]);
});

test("checkboxes, going back, and a goto that waits for the end of its block", async () => {
  const story = await sugarCube(`:: Start
<<nobr>><label><<checkbox "$hat" false true>> A hat</label>
<<link "Leave">><<goto "Out">><<set $late to true>><</link>><</nobr>> <a data-passage="Help">Help</a>
:: Help
<<back>>
:: Out
<<= $hat && $late ? "Warm" : "Cold">>. [[Help]]`);
  expect(playThrough(story, "☐ A hat", "Leave", "Help", "Back")).toEqual([
    "? ☐ A hat | Leave | Help",
    "? ☑ A hat | Leave | Help",
    "Warm.",
    "? Help",
    "? Back",
    "Warm.",
    "? Help",
  ]);
});

test("code is never run, and pictures and sounds come along", async () => {
  const story = await sugarCube(
    `:: StoryInit\n<<cacheaudio "rain" "media/Rain 1.ogg">>\n:: Start
<<script>>globalThis.wasRun = true;<</script>><<audio "rain" loop play>>[img[media/hill.png]]\n"""<<set $a to 1>>""" costs $$5 &amp; a _song_.`,
    { "media/Rain 1.ogg": "", "media/hill.png": "" },
  );
  expect("wasRun" in globalThis).toBe(false);
  expect(story.script).toContain(
    "// unconverted: <<script>>globalThis.wasRun = true;<</script>>\n@music rain_1\n@background hill\n",
  );
  expect([...story.assets.keys()]).toEqual(["assets/music/rain_1.ogg", "assets/backgrounds/hill.png"]);
  expect(playThrough(story)[0]).toBe("<<set $a to 1>> costs $5 & a _song_.");
});

test("a footer's link does not keep an ending from ending", async () => {
  const story = await sugarCube(
    `:: PassageFooter\n<<if passage() isnot "Bag">>[[Bag]]<</if>>\n:: Start\nOver.\n:: Bag\n<<return "Close">>`,
  );
  expect(playThrough(story, "Bag", "Close", "The end")).toEqual([
    "Over.",
    "? Bag | The end",
    "? Close",
    "Over.",
    "? Bag | The end",
    "ENDING Start",
  ]);
});

test("a variable that is 0 has still been set, and dice keep their range", async () => {
  const story = await sugarCube(`:: Start
<<if ndef $hp>><<set $hp to 1>><</if>><<set $hp-->>Health $hp.
<<set $die to Math.floor(Math.random() * 6) + 1>>
1. [[Start]]`);
  expect(playThrough(story, "Start")).toEqual(["Health 0.", "? Start", "Health -1.", "? Start"]);
  expect(story.script).toContain("@set die = random(0, 5) + 1\n");
});
