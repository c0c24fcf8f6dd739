import { Compiler, buildTarget, exampleProject } from "#compiler";
import { expect, test } from "vitest";
import { programInScript, unusedFiles, webTarget } from "./index.ts";

const PROJECT = "format: 1\ntitle: T\nstart: a\n";
const CAST = "ann: { expressions: [calm, sad, cross] }\nbo: {}\nunannounced: { expressions: [calm] }\n";

function projectWith(assets, files) {
  return exampleProject({
    "project.yaml": PROJECT,
    "cast.yaml": CAST,
    ...Object.fromEntries(assets.map((path) => [`assets/${path}`, path.endsWith(".psg") ? "c4" : ""])),
    ...files,
  });
}

async function build(assets, files, plugins = [], language?) {
  const project = projectWith(assets, files);
  const read = async () => new Uint8Array();
  const host = { readAsset: read, readResource: read };
  const built = await buildTarget(new Compiler(plugins), project, webTarget.targets[0], host, language);
  expect(built.diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  return { paths: [...built.files.keys()], script: new TextDecoder().decode(built.files.get("story.js")) };
}

/** The assets that an export holds, of those that the project has. */
async function exported(...args: Parameters<typeof build>) {
  const { paths, script } = await build(...args);
  const program = programInScript(script);
  const held = [...paths, ...Object.keys(program.scores)].filter((path) => /^assets/.test(path));
  expect(new Set(Object.values(program.assets))).toEqual(new Set(held));
  return new Set(held.map((path) => path.slice("assets/".length)));
}

test("an export holds what scripts, settings and plugins' directives name, in every pack, and nothing else", async () => {
  const used =
    `backgrounds/town/Quay.png packs/ink/backgrounds/quay.svg backgrounds/title.png pictures/kiss.png
    music/theme.ogg music/waltz.psg ambience/rain.ogg sounds/bell.wav sounds/horn.wav voice/hello.ogg fonts/quill.woff2
    cast/ann/calm.png cast/ann/sad.png packs/ink/cast/ann/sad.png cast/bo/neutral.png cast/bo/wink.png`.split(
      /\s+/,
    );
  const spare =
    `backgrounds/sequel.png packs/ink/backgrounds/sequel.png packs/oil/pictures/twist.png pictures/twist.png
    music/demo.psg voice/outtake.ogg fonts/other.ttf drafts/sketch.png cast/ann/cross.png cast/ann/old/calm.png
    cast/bo/angry.png cast/unannounced/calm.png`.split(/\s+/);
  const parameters = [{ name: "noise", label: "Noise", type: "asset", folder: "sounds" }];
  const plugin = {
    name: "p",
    directives: [{ name: "honk", label: "", summary: "", example: "", parameters }],
  };
  const files = {
    "project.yaml": `${PROJECT}player: { title_background: title.png, title_music: theme, font: quill }`,
    "scenes/main.story": `== ending a\n@background quay\n@picture kiss\n@music waltz\n@ambience rain\n@sound bell
@honk horn\n@voice hello\nann: Hello.\nann (sad): Goodbye.\n@show bo wink\n`,
  };
  expect(await exported([...used, ...spare], files, [plugin])).toEqual(new Set(used));
});

test("the unused files are those that an export leaves out, except a score that the MSX2 plays", async () => {
  const used = ["cast/ann/calm.png", "music/theme.ogg"];
  const spare = ["cast/ann/sad.png", "music/demo.psg"];
  const assets = [...used, ...spare, "music/theme.psg"];
  const files = { "scenes/main.story": "== ending a\n@music theme\nann: Hello.\n" };
  expect(await exported(assets, files)).toEqual(new Set(used));
  const project = new Compiler([]).compile(projectWith(assets, files));
  expect(unusedFiles(project)).toEqual(spare.map((path) => `assets/${path}`));
});

test("it holds each presentation, also of someone who is only on the Characters screen", async () => {
  const used = ["cast/ann/calm.png", "cast/ann/masculine/calm.png"];
  const files = {
    "cast.yaml": "ann: { expressions: [calm, sad], presentations: { feminine: {}, masculine: {} } }",
    "scenes/main.story": "== ending a\nNobody.\n",
  };
  expect(await exported([...used, "cast/ann/masculine/sad.png"], files)).toEqual(new Set(used));
});

test("it holds the faces that a glitch can give", async () => {
  const used = ["cast/ann/calm.png", "cast/ann/cross.png"];
  const files = {
    "project.yaml": `${PROJECT}player: { glitch: {} }`,
    "scenes/main.story": "== ending a\nann: Hi.\n",
  };
  expect(await exported([...used, "cast/unannounced/calm.png"], files)).toEqual(new Set(used));
});

test("it holds the faces that the judges of a poem make", async () => {
  const make = () => ({ config: {}, outcomes: [{ label: "Done", sets: [] }], audience: ["bo"] });
  const puzzle = {
    id: "poem",
    schema: { type: "object" },
    resources: ["poetry.js"],
    context() {},
    build: make,
  };
  const used = ["cast/bo/neutral.png", "cast/bo/blushing.png"];
  const files = { "puzzles/ode.yaml": "type: poem\n", "scenes/main.story": "== ending a\n@puzzle ode\n" };
  const held = await exported([...used, "cast/bo/angry.png"], files, [{ name: "p", puzzles: [puzzle] }]);
  expect(held).toEqual(new Set(used));
});

test("it holds the recordings of its own lines, in its own languages", async () => {
  const files = { "scenes/main.story": "== ending a\nHello.\n", "locales/ja.csv": "id,source,translation\n" };
  const { id } = new Compiler([]).compile(exampleProject({ ...files, "project.yaml": PROJECT })).program
    .nodes[0].code[0];
  const [own, dubbed, ...spare] = [id, `ja/${id}`, `fr/${id}`, "ja/cut"].map((name) => `voice/${name}.ogg`);
  expect(await exported([own, dubbed, ...spare], files)).toEqual(new Set([own, dubbed]));
  expect(await exported([own, dubbed, ...spare], files, [], "ja")).toEqual(new Set([dubbed]));
});

test.each([undefined, "fr"])("it holds no title of unused art, with the language %s", async (language) => {
  const assets = [
    "pictures/kiss.png",
    "pictures/twist.png",
    "packs/ink/pictures/kiss.png",
    "packs/oil/pictures/twist.png",
  ];
  const labels = "{ Pictures/Kiss: Shown, packs/ink: Inked, pictures/Twist: Secret, packs/oil: Secret }";
  const files = {
    "project.yaml": `${PROJECT}player: { labels: ${labels} }`,
    "scenes/main.story": "== ending a\n@picture kiss\n",
    "locales/fr.csv":
      "id,source,translation\ngallery.Pictures/Kiss,Shown,Vu\ngallery.pictures/Twist,Secret,Secret dit\n",
  };
  const { script } = await build(assets, files, [], language);
  expect(script).not.toMatch(/Secret|twist/i);
  expect(script).toContain("Vu");
  expect(script).toContain("Inked");
});

test("it holds the pack's and the language's version of a file that a script names without its subfolder", async () => {
  const used = ["backgrounds/town/quay.png", "packs/ink/backgrounds/town/quay.png"];
  const [own, dubbed] = ["voice/scene_1/bye.ogg", "voice/ja/scene_1/bye.ogg"];
  const files = {
    "scenes/main.story": "== ending a\n@background quay\n@voice bye\nBye.\n",
    "locales/ja.csv": "id,source,translation\n",
  };
  const all = [...used, own, dubbed];
  expect(await exported(all, files)).toEqual(new Set(all));
  expect(await exported(all, files, [], "ja")).toEqual(new Set([...used, dubbed]));
});
