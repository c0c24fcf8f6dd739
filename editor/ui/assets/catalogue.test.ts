import { expect, test } from "vitest";
import { compileProject, exampleProject } from "#compiler";
import { applyChanges } from "#schemas";
import { catalogue, settingsIn } from "./catalogue.ts";
import { characterFolder, obviousPath, pathIn } from "./placing.ts";
import { planMoves, renameUses } from "./plan-rename.ts";

const keys = ["backgrounds/quay", "backgrounds/pier", "cast/luna/happy", "music/rain"];
const assets = catalogue({
  program: {
    assets: {
      "backgrounds/pier": "assets/backgrounds/town/pier.png",
      "voice/l1": "assets/voice/l1.ogg",
      "voice/ja/l1": "assets/voice/ja/l1.ogg",
    },
    nodes: [{ id: "a", code: [{ op: "line", id: "l1", at: 4 }] }],
  },
  files: [
    "backgrounds/Quay.png",
    "packs/ink/backgrounds/quay.svg",
    "cast/luna/masc/happy.png",
    "music/theme.ogg",
    "sounds/bell.wav",
    "pictures/theme.png",
    "backgrounds/town/pier.png",
    "voice/l1.ogg",
    "voice/ja/l1.ogg",
  ].map((file) => `assets/${file}`),
  nodes: [{ id: "a", assets: keys.map((key, at) => ({ key, at })) }],
  settings: { "project.yaml": "title: bell\nplayer:\n  title_music: theme # calm\n" },
});

test("subfolders, art packs, presentations, voiced lines and the title screen count as uses", () => {
  expect(assets.filter(({ uses }) => uses.length === 0).map(({ key }) => key)).toEqual([
    "pictures/theme",
    "sounds/bell",
  ]);
  expect(assets.filter(({ file }) => !file).map(({ key }) => key)).toEqual(["music/rain"]);
  expect(assets.find(({ key }) => key === "music/theme")!.uses).toEqual([
    { file: "project.yaml", line: 3, from: 35, to: 40 },
  ]);
});

test("a dropped file goes where its folder or a missing asset says", () => {
  const dropped = ["art/Backgrounds/Quay at dusk (2).PNG", "Rain.mp3", "rain.png", "Serif.ttf"];
  expect(dropped.map((path) => obviousPath(path, assets))).toEqual([
    "backgrounds/Quay_at_dusk_2.png",
    "music/rain.mp3",
    undefined,
    "fonts/Serif.ttf",
  ]);
});

test("a picture that starts with a character's name is offered as their expression", () => {
  const cast = new Map([["inés_duarte", { id: "inés_duarte", name: "Inés Duarte" }]]);
  const names = ["Ines happy.png", "ines_duarte-very sad.PNG", "ines.png", "Inés Duarte.png", "beach.png"];
  expect(names.map((name) => pathIn(characterFolder(name, cast) ?? "pictures", name, cast))).toEqual([
    "cast/inés_duarte/happy.png",
    "cast/inés_duarte/very_sad.png",
    "cast/inés_duarte/neutral.png",
    "cast/inés_duarte/neutral.png",
    "pictures/beach.png",
  ]);
});

test("a new name reaches the art packs, and never takes another file's place", () => {
  const files = assets.flatMap(({ file }) => file ?? []);
  const quay = assets.find(({ key }) => key === "backgrounds/quay");
  expect(
    planMoves(files, quay, { folder: "backgrounds", name: "dock" }).map(({ newFile }) => newFile),
  ).toEqual(["assets/backgrounds/dock.png", "assets/packs/ink/backgrounds/dock.svg"]);
  expect(() => planMoves(files, quay, { folder: "backgrounds/town", name: "Pier" })).toThrow("already");
});

test("a new name reaches directions, the title screen and the gallery's label in each language, and nothing else", () => {
  const settings = (name) =>
    `format: 1\ntitle: T\nstart: start\nplayer:\n  title_background: rain\n  title_music: "${name}"\n  labels: { music/${name}: Rain }\n`;
  const script = (name) =>
    `== ending start\n@background rain\n@music ${name}\n@music  ${name}.ogg @once\nrain\n`;
  const project = (name) => ({
    "project.yaml": settings(name),
    "scenes/main.story": script(name),
    "locales/fr.csv": `id,source,translation\ngallery.music/${name},Rain,Pluie\n`,
  });
  const files = exampleProject({
    ...project("rain"),
    "assets/music/rain.ogg": "1",
    "assets/backgrounds/rain.png": "1",
  });
  const snapshot = compileProject(files);
  const { program, nodes } = snapshot;
  const all = catalogue({
    program,
    nodes: nodes.values(),
    files: files.assets.keys(),
    settings: settingsIn(files),
  });
  const changes = renameUses(
    { snapshot, files },
    all.find(({ key }) => key === "music/rain"),
    "storm",
  );
  expect(Object.fromEntries(applyChanges(files.texts, changes))).toMatchObject({
    ...project("storm"),
    "project.yaml": `${settings("storm")}renamed:\n  assets: { music/rain: music/storm }\n`,
  });
});
