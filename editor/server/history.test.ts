import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { connectToServer, filesOfSnapshot, invite, ownersAddress, restoreAll } from "#workspace";
import { allowTabsInNode, append } from "../e2e/team-clients.ts";
import { makeFolder } from "../e2e/temporary-folder.ts";
import { folderHistory } from "./history-folder.ts";
import { serveTeam } from "./index.ts";

const STORY = "scenes/a.story";
const HISTORY = ".scenewright/history";
const HOUR = 3_600_000;

beforeAll(allowTabsInNode);
afterEach(() => void vi.useRealTimers());

function archiveOf(text) {
  const disk = makeFolder({});
  const project = { text };
  const stored = (ending) => readdirSync(join(disk.folder, HISTORY)).filter((name) => name.endsWith(ending));
  const size = () =>
    stored("").reduce((sum, name) => sum + statSync(join(disk.folder, HISTORY, name)).size, 0);
  return { disk, project, stored, size, archive: folderHistory(disk.folder, () => [[STORY, project.text]]) };
}

test("a snapshot after a small edit to a long file takes little room, and both read back exactly", async () => {
  const text = Array.from({ length: 40_000 }, (_, line) => `Line ${Math.imul(line, 2654435761)} 🌧 é`).join(
    "\n",
  );
  const { archive, project, size } = archiveOf(text);
  await archive.take({ kind: "named", name: "One" });
  const first = size();
  project.text = `A new first line.\n${text}`;
  await archive.take({ kind: "named", name: "Two" });
  expect(first).toBeLessThan(text.length / 2);
  expect(size() - first).toBeLessThan(first / 5);
  const texts = await Promise.all(
    (await archive.list()).map(async ({ id }) => (await archive.read(id))[0][1]),
  );
  expect(texts).toEqual([project.text, text]);
});

test("automatic snapshots skip what is unchanged and thin out with age, and named ones stay", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: Math.ceil(Date.now() / HOUR) * HOUR });
  const { archive, project, stored } = archiveOf("Kept");
  async function later(hours, text) {
    vi.setSystemTime(Date.now() + hours * HOUR);
    project.text = text;
    await archive.take({ kind: "automatic" });
    return Promise.all((await archive.list()).map(async ({ id }) => (await archive.read(id))[0][1]));
  }
  await archive.take({ kind: "named", name: "Draft" });
  expect(await later(0.1, "Kept")).toEqual(["Kept"]);
  await later(0.1, "a");
  expect(await later(0.01, "too soon")).toEqual(["a", "Kept"]);
  expect(await later(0.1, "b")).toEqual(["b", "a", "Kept"]);
  expect(await later(30, "c")).toEqual(["c", "b", "Kept"]);
  expect(stored(".gz")).toHaveLength(3);
});

test("a damaged snapshot says so and spoils no later one, and a newer format is left alone", async () => {
  const { archive, disk, stored } = archiveOf("Words");
  await archive.take({ kind: "named", name: "One" });
  disk.write(`${HISTORY}/${stored(".gz")[0]}`, "?");
  await expect(archive.read((await archive.list())[0].id)).rejects.toThrow("damaged");
  await archive.take({ kind: "named", name: "Two" });
  expect(await archive.read((await archive.list())[0].id)).toEqual([[STORY, "Words"]]);

  disk.write(`${HISTORY}/new.json`, '{"format":99}');
  await expect(archive.take({ kind: "named", name: "Three" })).rejects.toThrow("format 99");
  expect(stored(".json")).toHaveLength(3);
});

test("on a team's server an editor restores everything as one undo step, and other roles get nothing", async () => {
  const disk = makeFolder({
    "tide/project.yaml": "format: 1\ntitle: T\n",
    [`tide/${STORY}`]: "one\n",
    "tide/b.txt": "b",
  });
  const server = await serveTeam(disk.folder, {
    port: 0,
    editorFiles: makeFolder({ "index.html": "" }).folder,
  });
  onTestFinished(() => server.close());
  async function joinAs(role) {
    const tab = await connectToServer(await invite(ownersAddress(new URL(server.url), "tide"), role, role));
    onTestFinished(() => tab.close());
    return tab;
  }
  const tab = await joinAs("edit");
  append(tab, STORY, "two\n");
  await tab.history.take({ kind: "named", name: "Draft" });
  const draft = tab.files().texts;
  append(tab, STORY, "three\n");
  tab.apply([
    { kind: "move", file: "b.txt", newFile: "B.txt" },
    { kind: "create", file: "c.txt", text: "c" },
  ]);
  const latest = tab.files().texts;

  const [{ id }] = await tab.history.list();
  tab.apply(restoreAll(tab.files(), filesOfSnapshot(await tab.history.read(id), new Map())));
  expect(tab.files().texts).toEqual(draft);
  tab.undo();
  expect(tab.files().texts).toEqual(latest);

  for (const { history } of [await joinAs("read"), await joinAs("comment")]) {
    const requests = [
      history.list(),
      history.read(id),
      history.remove(id),
      history.take({ kind: "automatic" }),
    ];
    await Promise.all(requests.map((request) => expect(request).rejects.toThrow("Your link lets you")));
  }
  await tab.history.remove(id);
  expect(await tab.history.list()).toEqual([]);
});
