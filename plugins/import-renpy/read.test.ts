import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { importTexts, playThrough } from "../../editor/e2e/imported-story.ts";

const read = (script, others = {}) => importTexts({ "game/script.rpy": script, ...others });
const start = (body) => `label start:\n${body.replaceAll(/^/gm, "    ")}\n`;
const play = async (script, ...choices) => playThrough(await read(script), ...choices);

test("a game reads as if it had been written here, with its pictures and sounds", async () => {
  const media = [
    "images/bg quay.png",
    "images/ida coat calm.png",
    "images/ida coat cross.png",
    "art/x.jpg",
    "audio/Waves.ogg",
  ];
  const story = await read(
    `define config.name = _("The Lamp")
define i = Character(_("Ida"), color="#d98e73", image="ida", what_size=gui.size * 2)
image bg tower = "art/x.jpg"
default oil = 3
label start:
    play music waves fadein 1.0
    scene bg quay
    show ida coat calm at left
    with dissolve
    i cross "You are {i}late{/i}.{w=0.3} [oil] cans,
       100%% {color=#f00}full{/color}."
    menu:
        "What now?"
        "Climb" if oil > 0:
            $ oil -= 1
        "Leave":
            return
label tower:  # Falls through.
    scene bg tower with fade
    stop music
    "Lit."
`,
    Object.fromEntries(media.map((path) => [`game/${path}`, "x"])),
  );
  expect(story.script).toBe(`== scene start
@music waves
@background quay with fade
@show ida (coat_calm) at left with fade
ida (coat_cross): You are [i]late[/i].[pause 300] {{oil}} cans, 100% full.
What now?
* Climb @if oil > 0
  @set oil -= 1
* Leave
  @end
-> tower

== ending tower
// Falls through.
@background tower with black
@music none
Lit.
`);
  expect(story.title).toBe("The Lamp");
  expect(story.assets.get("assets/cast/ida/coat_cross.png")).toBe("game/images/ida coat cross.png");
  expect(story.diagnostics).toEqual([]);
});

test("a jump inside a call still returns, and calls pass values", async () => {
  const script = `${start('call double(4) from _one\n"[_return]"\ncall double\n"[_return]"\nreturn')}
label double(n=1):
    jump .finish
label .finish:
    return n * 2
`;
  expect(await play(script)).toEqual(["8", "2", "ENDING start"]);
});

test("labels inside blocks, named menus, menu sets and loops keep their flow", async () => {
  const script = start(`$ n = 0
while n < 2:
    $ n += 1
    "Round [n]."
menu ask:
    set asked
    "Sea":
        label wet:
            "Wet."
        jump ask
    "Sky":
        if n == 2:
            label high:
            "High."
        "Blue."
"Done."`);
  expect((await play(script, "Sea", "Sky")).join(" ")).toMatch(
    /^Round 1. Round 2. \? Sea \| Sky Wet. \? Sky High. Blue. Done. ENDING/,
  );
});

test("simple Python is converted without being run", async () => {
  const story = await read(`define they = {"who": "they", "many": True}
define she = {"who": "she", "many": False}
default p = she
default bag = []
define me = Character("[name]")
init python:
    def verb(pronoun, word):
        if pronoun["many"]:
            return word
        return word + "s"
${start(`$ name = renpy.input("Name?").strip() or "Pat"
$ v = verb(p, "row")
me "[p[who]!c] [v]."
python:
    p = they
    bag.append("key")
    if "key" in bag and "map" not in bag:
        v = verb(p, "sail")
$ s = "%s/%d" % (name, 7 // 2) + f" {1 < 2 < 3 and 'x' in ['x'] and 7 / 2}"
"[p[who]] [v], [s], [p[many]]."
$ bag = []
$ w = renpy.random.choice(["a", "a"]) if "key" in bag else "none"
"[w]"`)}`);
  expect(playThrough(story).slice(0, 3)).toEqual(["<me> She rows.", "they sail, Sam/3 3.5, True.", "none"]);
  expect(story.declared.cast.me.name_from).toBe("name");
});

test("persistent data outlives a playthrough", async () => {
  const story = await read(start('if persistent.won:\n    "Again?"\n$ persistent.won = True'));
  expect(story.declared.variables).toEqual({ persistent_won: { start: false, keep: "profile" } });
});

test("a computed image or label has a branch for each value", async () => {
  const story = await read(`default way = "north"
${start('$ way = "south"\n$ renpy.show("sign " + way, at_list=[right])\njump expression "go_" + way')}
label go_north:
    "Cold."
label go_south:
    "Warm."
`);
  expect(story.script).toContain('@else if way == "south"\n  @show sign (south) at right');
  expect(playThrough(story)).toEqual(["Warm.", "ENDING go_south"]);
});

test("translations follow their lines by Ren'Py's ids", async () => {
  const id = (...codes) =>
    `start_${createHash("md5")
      .update(codes.map((code) => `${code}\r\n`).join(""))
      .digest("hex")
      .slice(0, 8)}`;
  const story = await read(
    `define i = Character("Ida")\n${start('"Yes."\n"Yes."\nvoice "a.ogg"\ni  "Go."\nmenu:\n    i "Well?"\n    "Row":\n        pass')}`,
    {
      "game/tl/Deutsch/script.rpy": `translate Deutsch ${id('"Yes."')}_1:\n    "Doch, {b}ja{/b}."
translate Deutsch ${id('voice "a.ogg"', 'i "Go."')}:\n    voice "a.ogg"\n    i "Geh."
translate Deutsch ${id('i "Well?" nointeract')}:\n    i "Nun?" nointeract
translate Deutsch start_00000000:\n    "Veraltet."
translate Deutsch strings:\n    old "Row"\n    new "Rudern"\n    old "Ida"\n    new "Itta"\n`,
    },
  );
  const rows = story.texts.get("locales/de.csv").trim().split("\n").slice(1);
  expect(rows.map((row) => row.replace(/^l\w+,/, ""))).toEqual([
    "cast.ida.name,Ida,Itta",
    'Yes.,"Doch, [b]ja[/b]."',
    "Go.,Geh.",
    "Well?,Nun?",
    "Row,Rudern",
  ]);
  const second = story.story.program.nodes.find((node) => node.id === "start").code[1];
  expect(rows[1].split(",")[0]).toBe(second.id);
  expect(story.script).toContain("Veraltet.");
});

test("what cannot be converted is reported, and its words stay", async () => {
  const story = await read(`init python:
    def loop(x):
        return loop(x)
${start('$ import os\n$ x = loop(1)\ncall screen map\nif os.name:\n    "Kept."\n"""\nOne.\n\nTwo [os.name].\n"""\n"A slip" here')}`);
  expect(story.unconverted.map(({ construct }) => construct)).toEqual([
    "def",
    "$",
    "$",
    "call",
    "if",
    "[…]",
    "",
  ]);
  expect(playThrough(story).slice(0, 3)).toEqual(["One.", "Two ….", "A slip"]);
  expect(story.script).toContain("Kept.");
});

test("bad input is refused with its place", async () => {
  await expect(read(start('"Fine."\n$ x = (1'))).rejects.toThrow("game/script.rpy:3: A bracket");
  await expect(read(start('"Open.'))).rejects.toThrow("game/script.rpy:2: A quotation mark");
  await expect(read("define x = 1")).rejects.toThrow("no label");
});
