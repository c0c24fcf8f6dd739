import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { connectToServer } from "#workspace";
import { UPGRADE, plainRequest } from "../e2e/plain-request.ts";
import { allowTabsInNode } from "../e2e/team-clients.ts";
import { makeFolder } from "../e2e/temporary-folder.ts";
import { serveFolder, writeTextFile } from "./index.ts";

const PROJECT = "format: 1\ntitle: Tide\nstart: quay\n";
const STORY = "scenes/a.story";
const PATIENT = { timeout: 10_000 };

beforeAll(allowTabsInNode);

async function serve(disk, port = 0) {
  const editor = makeFolder({ "index.html": "<title>editor</title>", "player/player.js": "play()" });
  const server = await serveFolder(disk.folder, { port, editorFiles: editor.folder });
  const tabs = [];
  let isOpen = true;
  async function close({ closeTabs = true } = {}) {
    if (!isOpen) return;
    isOpen = false;
    if (closeTabs) for (const tab of tabs) await tab.close();
    await server.close();
  }
  onTestFinished(() => close().catch(() => undefined));
  async function openTab() {
    tabs.push(await connectToServer(new URL(server.url)));
    return tabs.at(-1);
  }
  return { url: new URL(server.url), close, openTab };
}

async function open(files) {
  const disk = makeFolder({ "project.yaml": PROJECT, ...files });
  const server = await serve(disk);
  return { disk, server, tab: await server.openTab() };
}

const saved = (tab) => expect.poll(() => tab.status().state, PATIENT).toBe("saved");
const insert = (file, at, text) => ({ kind: "edit", file, from: at, to: at, insert: text });

test("a saved edit is on disk in the file's own style, and no other file is touched", async () => {
  const { disk, server, tab } = await open({ [STORY]: "\uFEFFone\r\ntwo\r\n", "scenes/empty.story": "" });
  const stamp = () => statSync(join(disk.folder, "project.yaml")).ctimeMs;
  const before = stamp();
  expect(tab.undo()).toEqual([]);
  expect(tab.text("scenes/empty.story")).toBe("");

  tab.apply([insert(STORY, 4, "new\n")]);
  expect(tab.status().state).toBe("saving");
  await saved(tab);
  expect(disk.read(STORY)).toBe("\uFEFFone\r\nnew\r\ntwo\r\n");

  tab.apply([{ kind: "move", file: STORY, newFile: "scenes/act/b.story" }]);
  await saved(tab);
  expect(disk.has(STORY)).toBe(false);
  expect(disk.read("scenes/act/b.story")).toContain("new");
  await server.close();
  expect(stamp()).toBe(before);
  expect(readdirSync(disk.folder)).toEqual([".scenewright", "project.yaml", "scenes"]);
  expect(disk.read(".scenewright/.gitignore")).toBe("*\n");
});

test("a comment is saved in the folder, outside undo", async () => {
  const { disk, tab } = await open({ [STORY]: "one\n" });
  const place = { on: "line", file: STORY, anchor: tab.anchorAt(STORY, 1), quote: "one" };
  const entry = {
    format: 1,
    id: "c",
    author: "A",
    time: "2020-01-01T00:00:00Z",
    kind: "comment",
    text: "?",
    place,
  };
  await tab.addComment(entry);
  await saved(tab);
  expect(JSON.parse(disk.read("comments.jsonl"))).toEqual(entry);
  expect(tab.canUndo()).toBe(false);
});

test("changes by other programs reach every tab, and undo leaves them alone", async () => {
  const { disk, server, tab } = await open({ [STORY]: "one\ntwo\nthree\n", "scenes/old.story": "old\n" });
  const other = await server.openTab();
  tab.apply([insert(STORY, 0, "mine\n")]);
  await saved(tab);

  disk.write(STORY, "mine\none\ntwo\nTHREE\n");
  disk.write("scenes/new/deep.story", "deep\n");
  disk.write("assets/pictures/a.png", "picture");
  disk.remove("scenes/old.story");
  const expected = {
    "project.yaml": PROJECT,
    [STORY]: "mine\none\ntwo\nTHREE\n",
    "scenes/new/deep.story": "deep\n",
  };
  for (const each of [tab, other]) {
    await expect.poll(() => Object.fromEntries(each.files().texts), PATIENT).toEqual(expected);
    await expect.poll(() => [...each.files().assets.keys()], PATIENT).toEqual(["assets/pictures/a.png"]);
  }
  expect(other.canUndo()).toBe(false);
  tab.undo();
  await saved(tab);
  expect(disk.read(STORY)).toBe("one\ntwo\nTHREE\n");
});

test("a file is still followed after it, or its whole folder, has been replaced", async () => {
  const { disk, tab } = await open({ [STORY]: "" });
  const replacements = [
    () => ["a", "b"].forEach((text) => writeTextFile(disk.folder, STORY, text)),
    () => disk.remove("scenes"),
  ];
  for (const replace of replacements) {
    replace();
    for (const text of ["first\n", "second\n"]) {
      disk.write(STORY, text);
      await expect.poll(() => tab.text(STORY), PATIENT).toBe(text);
    }
  }
});

test("a line that changed in the editor and on disk at once is kept in both versions", async () => {
  const { disk, tab } = await open({ "tables/t.csv": "name,n\nrain,20\nsun,1\n" });
  tab.apply([{ kind: "edit", file: "tables/t.csv", from: 7, to: 15, insert: "rain,35\n" }]);
  disk.write("tables/t.csv", "name,n\nrain,7\nsun,1\n");
  await saved(tab);
  expect(disk.read("tables/t.csv").split("\n").sort()).toEqual(["", "name,n", "rain,35", "rain,7", "sun,1"]);
  expect(tab.text("tables/t.csv")).toBe(disk.read("tables/t.csv"));
});

test.each([
  ["intact", (journal) => journal],
  ["cut short", (journal) => `${journal}{"update":"AQ`],
  ["damaged", (journal) => `${journal}{"update":"////"}\n`],
  ["empty", () => ""],
])("with its journal %s, a folder that changed while closed opens as it now is", async (_, spoil) => {
  const { disk, server, tab } = await open({ [STORY]: "one\n" });
  tab.apply([insert(STORY, 4, "two\n")]);
  await server.close();
  disk.write(".scenewright/journal.jsonl", spoil(disk.read(".scenewright/journal.jsonl")));
  disk.write(STORY, "another branch\n");
  const again = await (await serve(disk)).openTab();
  await saved(again);
  expect(again.text(STORY)).toBe("another branch\n");
  expect(disk.read(STORY)).toBe("another branch\n");
});

test("a tab that outlives its server does not write over a backup that was restored meanwhile", async () => {
  const { disk, server, tab } = await open({ [STORY]: "one\n" });
  onTestFinished(() => tab.close());
  const backup = [STORY, ".scenewright/journal.jsonl"].map((file) => [file, disk.read(file)]);
  tab.apply([insert(STORY, 4, "regretted\n")]);
  await saved(tab);
  await server.close({ closeTabs: false });
  for (const [file, text] of backup) disk.write(file, text);

  const again = await serve(disk, Number(server.url.port));
  await expect.poll(() => tab.status().cause, PATIENT).toMatch(/folder was replaced/);
  expect((await again.openTab()).text(STORY)).toBe("one\n");
});

test("a file that is not UTF-8, or that leads outside, is reported and never written", async () => {
  const latin = Buffer.from("caf\xe9", "latin1");
  const outside = makeFolder({ "secret.story": "secret", "a.png": "secret" });
  const disk = makeFolder({ "project.yaml": PROJECT, [STORY]: latin, "assets/keep.txt": "" });
  disk.link("scenes/link.story", join(outside.folder, "secret.story"));
  disk.link("assets/out", outside.folder);
  const tab = await (await serve(disk)).openTab();

  expect([...tab.files().unreadable.keys()].sort()).toEqual([STORY, "scenes/link.story"]);
  expect([...tab.files().texts.values()]).not.toContain("secret");
  expect(tab.files().assets.size).toBe(0);
  expect(() => tab.apply([{ kind: "create", file: STORY, text: "x" }])).toThrow(/a.story.*not UTF-8/);
  await expect(tab.readAsset("assets/out/a.png")).rejects.toThrow(/outside/);
  await expect(tab.writeAsset("assets/out/b.png", new Blob(["x"]))).rejects.toThrow(/outside/);

  tab.apply([{ kind: "create", file: "assets/out/note.txt", text: "my words" }]);
  await saved(tab);
  expect(readdirSync(outside.folder)).toEqual(["a.png", "secret.story"]);
  expect(disk.read("unsaved-1-note.txt.txt")).toBe("my words");
  expect(readFileSync(join(disk.folder, STORY))).toEqual(latin);
});

test("a newer format is refused, and nothing is written", async () => {
  const newer = makeFolder({ "project.yaml": "{ format: 2, title: Tide }" });
  await expect(serve(newer)).rejects.toThrow(/project.yaml has format 2/);
  expect(readdirSync(newer.folder)).toEqual(["project.yaml"]);

  const state = makeFolder({ "project.yaml": PROJECT, ".scenewright/journal.jsonl": '{"format":9}\n' });
  await expect(serve(state)).rejects.toThrow(/journal.jsonl has format 9/);
  expect(readdirSync(join(state.folder, ".scenewright"))).toEqual(["journal.jsonl"]);

  const { disk, tab } = await open({ [STORY]: "one\n" });
  disk.write("project.yaml", "format: 2\n");
  tab.apply([insert(STORY, 0, "mine ")]);
  await expect.poll(() => tab.status().cause, PATIENT).toMatch(/has format 2/);
  expect(disk.read(STORY)).toBe("one\n");
  disk.write("project.yaml", PROJECT);
  await saved(tab);
  expect(disk.read(STORY)).toBe("mine one\n");
});

test("a write that fails is shown, and is made as soon as it can be", async () => {
  const { disk, tab } = await open({ "scenes/b.story/in-the-way.txt": "" });
  tab.apply([{ kind: "create", file: "scenes/b.story", text: "kept\n" }]);
  await expect.poll(() => tab.status().cause, PATIENT).toMatch(/scenes\/b.story could not be written/);
  disk.remove("scenes/b.story");
  await saved(tab);
  expect(disk.read("scenes/b.story")).toBe("kept\n");
});

test("assets are written, read and removed, and the last version stays in the trash", async () => {
  const { disk, tab } = await open({});
  const file = "assets/pictures/señal #1.svg";
  await tab.writeAsset(file, new Blob(["<svg/>"]));
  expect(tab.files().assets.has(file)).toBe(true);
  const blob = await tab.readAsset(file);
  expect([blob.type, await blob.text()]).toEqual(["image/svg+xml", "<svg/>"]);
  await tab.removeAsset(file);
  expect([disk.has(file), tab.files().assets.size]).toEqual([false, 0]);
  expect(disk.read(`.scenewright/trash/${file}`)).toBe("<svg/>");
  await expect(tab.writeAsset("assets/page.html", new Blob([""]))).rejects.toThrow(
    /not a name for a picture/,
  );
});

test("the server needs its token, its own host and its own origin", async () => {
  const { disk, server } = await open({ "assets/a.svg": "<svg/>", [STORY]: "words" });
  const { port, search } = server.url;
  const ask = (path, headers = {}, method = "GET") => plainRequest({ port, path, headers, method });
  const status = async (...args) => (await ask(...args)).statusCode;
  const asset = (file) => `/api/asset${search}&file=${encodeURIComponent(file)}`;

  for (const [path, headers, fine] of [
    ["/", {}, 200],
    ["/api/project", {}, 200],
    ["/api/sync", UPGRADE, 101],
  ] as const) {
    expect(await status(path + search, headers)).toBe(fine);
    expect(await status(path, headers)).toBe(401);
    expect(await status(`${path}?token=wrong`, headers)).toBe(401);
    expect(await status(path + search, { ...headers, host: `other.example:${port}` })).toBe(403);
    expect(await status(path + search, { ...headers, origin: "http://other.example" })).toBe(403);
    expect(await status(path + search, { ...headers, origin: "null" })).toBe(403);
  }
  expect(await status("/player/player.js", { origin: "null" })).toBe(200);
  expect(await status(`/${STORY}`)).toBe(404);
  for (const file of ["assets/../../a.png", ".scenewright/server.json", STORY]) {
    expect(await status(asset(file))).toBe(403);
  }
  expect((await ask(asset("assets/a.svg"))).headers["content-security-policy"]).toContain("sandbox");
  expect(await status(asset("assets/big.png"), { "content-length": String(2 ** 30) }, "PUT")).toBe(413);

  const second = await serveFolder(disk.folder, { port: 0, editorFiles: disk.folder });
  expect(second).toEqual({ url: server.url.href, wasRunning: true });
});
