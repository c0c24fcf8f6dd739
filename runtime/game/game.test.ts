import { compileProject, exampleProject } from "#compiler";
import { Story, plainText } from "#vm";
import { expect, test } from "vitest";
import {
  Game,
  PLAYER_STRINGS,
  listBacklog,
  lookOf,
  momentsAhead,
  personasOf,
  presetsOf,
  revealSteps,
  sceneOf,
  speakerOf,
} from "./index.ts";

const CAST = `
Mara: { name: Mara, expressions: [calm, wary], presentations: { feminine: {}, masculine: { name: Marek } } }
ben: { presentations: { masculine: {}, feminine: { name: Bea } } }
cy: { expressions: [calm] }
di: { expressions: [calm] }
radio: { name: Radio }
you: { player: true, name: Ash, pronouns: they/them }
`;
const ART = [
  "cast/mara/calm",
  "cast/mara/wary",
  "cast/mara/masculine/calm",
  "cast/ben/smile",
  "packs/ink/cast/mara/calm",
];

function start(script: string) {
  const art = Object.fromEntries(ART.map((key) => [`assets/${key}.png`, "1"]));
  const files = exampleProject({
    "cast.yaml": CAST,
    "scenes/main.story": `== scene start\n${script}\n@end`,
    ...art,
  });
  const { program, diagnostics } = compileProject(files);
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  return Game.start(new Story(program));
}

function next(game: Game, times = 1) {
  for (let count = 0; count < times; count++) expect(game.act({ type: "next" })).toBe(true);
}

function figures({ moment }: Game, pack = "") {
  return sceneOf(moment.story.program, moment.stage, lookOf(personasOf(moment), pack), speakerOf(moment))
    .figures;
}

function history(game: Game) {
  return listBacklog(game.moment.backlog).map(({ entry }) => `${entry.name ?? ""}|${plainText(entry.spans)}`);
}

test("a speaker with sprites comes on by speaking, and the listeners step back", () => {
  const game = start(
    "mara (wary): One.\nradio: Two.\nben: Three.\ncy: Four.\nmara: Five.\ndi: Six.\n@background sea\nSeven.",
  );
  expect(figures(game)).toMatchObject([
    { x: 0.5, listening: false, art: { path: "assets/cast/mara/wary.png" } },
  ]);
  next(game, 2);
  expect(figures(game)).toMatchObject([
    { id: "mara", listening: true, art: { path: "assets/cast/mara/wary.png" } },
    { id: "ben", listening: false, art: { path: "assets/cast/ben/smile.png" } },
  ]);
  next(game, 3);
  expect(figures(game).map(({ id }) => id)).toEqual(["mara", "di", "cy"]);
  expect(figures(game)[1].art).toEqual({ path: undefined, label: "di (calm)" });
  next(game);
  expect(figures(game)).toEqual([]);
});

test("nobody stands where the script has put another", () => {
  const game = start("@show mara at left\n@show cy at left\nben: Hello.\n@hide MARA\nBye.");
  const places = figures(game).map(({ x }) => x);
  expect(new Set(places).size).toBe(3);
  expect(places[1]).toBeLessThan(0.3);
  next(game);
  expect(figures(game).map(({ id }) => id)).toEqual(["cy", "ben"]);
});

test("a presentation changes the name, the words and the sprite at once, and going back keeps it", () => {
  const game = start(
    "mara: {{mara.pronoun.subject|cap}} waves.\n{{you}} {{you.pronoun.subject|verb is}} here.",
  );
  expect(figures(game, "ink")[0].art.path).toBe("assets/packs/ink/cast/mara/calm.png");
  next(game);
  const presets = presetsOf(game.moment.story.program, PLAYER_STRINGS);
  expect(presets.map(({ label }) => label)).toEqual(["As written", "All masculine", "All feminine"]);
  game.recast({ ...presets[1].personas, "you.name": "Kit", "you.pronouns": "she/her" });
  expect(history(game).at(-1)).toBe("|Kit she is here.");
  game.rollBack();
  expect(history(game)).toEqual(["Marek|He waves."]);
  expect(figures(game)[0].art.path).toBe("assets/cast/mara/masculine/calm.png");
});

test("going back undoes a choice, passes over a pause, and rolls the same dice again", () => {
  const game = start(
    "Ready.\n* Spend\n  @set coins += 1\n  @music waltz\n  @wait 500\n  Rolled {{random(1, 1000000)}}.\n* Leave",
  );
  const coins = game.moment.run.get("coins");
  next(game);
  expect(game.act({ type: "next" })).toBe(false);
  expect(game.act({ type: "choose", index: 2 })).toBe(false);
  expect(momentsAhead(game.moment).map(({ stage }) => stage.music)).toContain("music/waltz");
  game.act({ type: "choose", index: 0 });
  next(game);
  const first = history(game);
  game.rollBack();
  expect([game.moment.prompt.type, game.moment.stage.music, game.moment.run.get("coins")]).toEqual([
    "choice",
    null,
    coins,
  ]);
  game.act({ type: "choose", index: 0 });
  next(game);
  expect(history(game)).toEqual(first);
});

test("the typewriter shows whole graphemes, and rests after punctuation but not inside a number", () => {
  const text = "👩‍👩‍👧e\u0301 3.5. A";
  const steps = revealSteps([{ text }, { text: "bc", pause: 300, speed: 2 }], 100);
  expect(steps.slice(0, 2).map(({ offset }) => text.slice(0, offset))).toEqual(["👩‍👩‍👧", "👩‍👩‍👧e\u0301"]);
  expect(steps.slice(1).map(({ time }, index) => time - steps[index].time)).toEqual([
    10, 10, 10, 10, 10, 10, 100, 10, 310, 5,
  ]);
});

test("a long game holds on to little more history than it shows", () => {
  const game = start("Turn {{visits(start)}}.\n-> start @if visits(start) < 5000");
  for (let turn = 1; turn < 1000; turn++) game.act({ type: "next" });
  const shown = listBacklog(game.moment.backlog).map(({ entry }) => plainText(entry.spans));
  expect(shown).toEqual(Array.from({ length: 200 }, (_, at) => `Turn ${801 + at}.`));
  expect(listBacklog(game.moment.backlog, Infinity).length).toBeLessThanOrEqual(400);
});
