import { cpSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { HocuspocusProvider } from "@hocuspocus/provider";
import { OutgoingMessage } from "@hocuspocus/server";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import WebSocket from "ws";
import { ProjectDocument, connectToServer, invite, listInvitations, ownersAddress } from "#workspace";
import { readProject, revokeInvitation, teamShelf } from "#workspace";
import { UPGRADE, plainRequest } from "../../e2e/plain-request.ts";
import { allowTabsInNode, append, isSavedInTheEnd } from "../../e2e/team-clients.ts";
import { makeFolder } from "../../e2e/temporary-folder.ts";
import { serveTeam } from "../index.ts";

const STORY = "scenes/a.story";
const PICTURE = "assets/a.svg";
const PATIENT = { timeout: 10_000 };
const COMMENT = {
  format: 1,
  id: "c",
  author: "A",
  time: "2020-01-01T00:00:00Z",
  kind: "comment",
  text: "Why?",
  place: { on: "line", file: STORY, anchor: "", quote: "one" },
};

beforeAll(allowTabsInNode);

function twoProjects() {
  const files = { "project.yaml": "format: 1\ntitle: Tide\n", [STORY]: "one\n", [PICTURE]: "<svg/>" };
  const inFolder = (name) => Object.entries(files).map(([file, text]) => [`${name}/${file}`, text]);
  return makeFolder(Object.fromEntries(["tide", "other"].flatMap(inFolder)));
}

async function serve(disk = twoProjects(), options = {}) {
  const editorFiles = makeFolder({ "index.html": "<title>editor</title>" }).folder;
  const server = await serveTeam(disk.folder, { port: 0, editorFiles, ...options });
  onTestFinished(() => server.close().catch(() => undefined));
  const list = new URL(server.url.replace(/^https:\/\/[^/]+/, `http://127.0.0.1:${server.port}`));
  const owner = ownersAddress(list, "tide");
  /** The status of a request that is made with a link's secret. */
  const ask = async (link, path, { method = "GET", headers = {}, body = "", team = "tide" } = {}) => {
    const target = `/api/${path}${path.includes("?") ? "&" : "?"}team=${encodeURIComponent(team)}`;
    const all = { authorization: `Bearer ${secretOf(link)}`, ...headers };
    return (await plainRequest({ port: server.port, path: target, method, headers: all }, body)).statusCode;
  };
  return { disk, server, list, owner, ask };
}

const secretOf = (link) => link.hash.replace("#token=", "");

async function openTab(link) {
  const tab = await connectToServer(link);
  onTestFinished(() => tab.close());
  return tab;
}

/** A connection without the editor's own checks. */
async function connectPlainly(link) {
  const headers = { authorization: `Bearer ${secretOf(link)}` };
  const { documentId } = await (await fetch(new URL(`api/project${link.search}`, link), { headers })).json();
  const reports = [];
  const provider = new HocuspocusProvider({
    url: `ws://${link.host}/api/sync${link.search}&token=${secretOf(link)}`,
    name: documentId,
    awareness: null,
    onStateless: ({ payload }) => reports.push(JSON.parse(payload)),
  });
  onTestFinished(() => provider.destroy());
  await expect.poll(() => provider.synced, PATIENT).toBe(true);
  async function roundTrip(save) {
    provider.sendStateless(JSON.stringify({ save }));
    await expect.poll(() => reports, PATIENT).toContainEqual({ save });
  }
  return { provider, project: new ProjectDocument(provider.document), roundTrip };
}

test("each role can do what it allows over HTTP, and no more", async () => {
  const { disk, owner, ask } = await serve();
  const links = { stranger: new URL("#token=not-a-link", owner), owner };
  for (const role of ["read", "comment", "edit"]) links[role] = await invite(owner, role, role);
  const invitation = { method: "POST", body: '{"role":"read","label":""}' };
  for (const [path, options, ...statuses] of [
    ["project", {}, 401, 200, 200, 200, 200],
    ["sync", { headers: UPGRADE }, 401, 101, 101, 101, 101],
    [`asset?file=${PICTURE}`, {}, 401, 200, 200, 200, 200],
    ["asset?file=assets/b.svg", { method: "PUT", body: "<svg/>" }, 401, 403, 403, 204, 204],
    [`asset?file=${PICTURE}`, { method: "DELETE" }, 401, 403, 403, 204, 204],
    ["comment", { method: "POST", body: JSON.stringify(COMMENT) }, 401, 403, 204, 204, 204],
    ["comment", { method: "POST", body: "== scene x" }, 401, 403, 400, 400, 400],
    ["invitations", {}, 401, 403, 403, 403, 200],
    ["invitations", invitation, 401, 403, 403, 403, 200],
    ["invitations", { ...invitation, body: '{"role":"owner","label":""}' }, 401, 403, 403, 403, 400],
    ["projects", {}, 401, 403, 403, 403, 200],
    ["project", { team: "other" }, 401, 401, 401, 401, 200],
    ["sync", { team: "other", headers: UPGRADE }, 401, 401, 401, 401, 101],
    [`asset?file=${PICTURE}`, { team: "other" }, 401, 401, 401, 401, 200],
    ["project", { team: "other/../tide" }, 401, 401, 401, 401, 404],
    [`asset?file=../other/${PICTURE}`, {}, 401, 403, 403, 403, 403],
    ["project", { headers: { origin: "https://other.example" } }, 403, 403, 403, 403, 403],
  ]) {
    const answers = [];
    for (const who of ["stranger", "read", "comment", "edit", "owner"])
      answers.push(await ask(links[who], path, options));
    expect(answers, JSON.stringify([path, options])).toEqual(statuses);
  }
  await expect.poll(() => disk.read("tide/comments.jsonl").match(/Why\?/g), PATIENT).toHaveLength(3);

  cpSync(join(disk.folder, "tide"), join(disk.folder, "copy"), { recursive: true });
  expect(await ask(links.edit, "project", { team: "copy" })).toBe(401);
});

test("the server drops the edits of a reader and of a commenter, and lets neither speak for it", async () => {
  const { disk, owner } = await serve();
  const tab = await openTab(owner);
  for (const role of ["read", "comment", "edit"]) {
    const { project, roundTrip } = await connectPlainly(await invite(owner, role, ""));
    project.write(STORY, `${role}\n`);
    project.write(`scenes/${role}.story`, "new\n");
    await roundTrip(1);
    expect((await openTab(owner)).text(STORY)).toBe(role === "edit" ? "edit\n" : "one\n");
  }
  expect(readdirSync(join(disk.folder, "tide/scenes"))).toEqual(["a.story", "edit.story"]);

  const quiet = vi.spyOn(console, "error").mockImplementation(() => undefined);
  onTestFinished(() => quiet.mockRestore());
  const { provider } = await connectPlainly(await invite(owner, "read", ""));
  const message = new OutgoingMessage(provider.configuration.name).writeBroadcastStateless(
    '{"failure":"untrue"}',
  );
  const states = [];
  tab.onStatus(() => states.push(tab.status().state));
  provider.configuration.websocketProvider.send(message.toUint8Array());
  await expect.poll(() => provider.synced, PATIENT).toBe(false);
  append(tab, STORY, "two\n");
  await isSavedInTheEnd(tab);
  expect(states).not.toContain("failed");
});

test("a revoked link is cut off, and no secret is on disk", async () => {
  const { disk, owner, ask } = await serve();
  const [first, second] = [await invite(owner, "edit", "First"), await invite(owner, "edit", "Second")];
  const [leaver, stayer] = [await openTab(first), await openTab(second)];
  await expect.poll(() => stayer.people.others.map(({ role }) => role), PATIENT).toEqual(["edit"]);

  const files = readdirSync(disk.folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const stored = files
    .map(({ parentPath, name }) => name + readFileSync(join(parentPath, name), "utf8"))
    .join();
  expect(stored).toContain("Second");
  for (const link of [owner, first, second]) expect(stored).not.toContain(secretOf(link));

  await revokeInvitation(owner, (await listInvitations(owner)).find(({ label }) => label === "First").id);
  append(leaver, STORY, "too late\n");
  await expect.poll(() => leaver.status().cause, PATIENT).toMatch(/revoked/);
  expect(await ask(first, "project")).toBe(401);
  append(stayer, STORY, "two\n");
  expect(await isSavedInTheEnd(stayer)).toBe(true);
  await expect.poll(() => disk.read(`tide/${STORY}`), PATIENT).toBe("one\ntwo\n");
  await expect.poll(() => stayer.people.others, PATIENT).toEqual([]);
});

test("what is too large is refused, and what comes too fast is slowed or refused", async () => {
  const { owner, ask } = await serve();
  const sized = (method, megabytes) => ({ method, headers: { "content-length": megabytes * 2 ** 20 + 1 } });
  expect(await ask(owner, `asset?file=${PICTURE}`, sized("PUT", 200))).toBe(413);
  expect(await ask(owner, "projects", sized("POST", 256))).toBe(413);
  expect(await ask(owner, "comment", sized("POST", 1))).toBe(413);

  // A proxy goes on sending an upload that has been refused, and must not be cut off.
  const headers = { authorization: `Bearer ${secretOf(owner)}` };
  const body = Buffer.alloc(2 ** 21);
  const refusal = await fetch(new URL(`api/comment${owner.search}`, owner), {
    method: "POST",
    headers,
    body,
  });
  expect([refusal.headers.get("connection"), await refusal.text()]).toEqual([
    "keep-alive",
    "The comment is larger than 1 MB.",
  ]);

  const reader = await invite(owner, "read", "");
  const socket = new WebSocket(`ws://${reader.host}/api/sync${reader.search}`, secretOf(reader));
  socket.on("open", () => socket.send(Buffer.alloc(2 * 2 ** 20 + 1))).on("error", () => undefined);
  await new Promise((resolve) => socket.on("close", resolve));

  // A second's worth comes at once, and the rest at 200 a second. None is dropped.
  const { project, roundTrip } = await connectPlainly(owner);
  const start = performance.now();
  for (let key = 0; key < 350; key++) project.edit(STORY, [{ from: 0, to: 0, insert: "x" }]);
  await roundTrip(1);
  await roundTrip(2);
  expect(performance.now() - start).toBeGreaterThan(600);
  expect((await openTab(owner)).text(STORY)).toHaveLength(354);

  const commenter = await invite(owner, "comment", "");
  const stopped = vi.spyOn(performance, "now").mockReturnValue(performance.now());
  onTestFinished(() => stopped.mockRestore());
  let accepted = 0;
  while (accepted < 1300 && (await ask(commenter, "comment", { method: "POST" })) !== 429) accepted++;
  expect(accepted).toBeGreaterThanOrEqual(1200);
  expect(accepted).toBeLessThanOrEqual(1201);
  expect(await ask(owner, "comment", { method: "POST" })).toBe(400);
});

test("the owner adds projects, never over another, and reads them back", async () => {
  const { disk, list } = await serve();
  const shelf = teamShelf(list);
  const content = await readProject(shelf, "tide");
  expect(await shelf.create(content)).toMatchObject({ id: "tide-2", title: "Tide" });
  expect(await shelf.create(content, "../Ebb & Flow")).toMatchObject({ id: "ebb-flow" });
  expect(disk.read(`ebb-flow/${PICTURE}`)).toBe("<svg/>");
  expect(disk.read("ebb-flow/.gitattributes")).toContain("strings.csv merge=union");
  await expect(shelf.create({ texts: new Map([[STORY, ""]]) })).rejects.toThrow(/no project.yaml/);
  expect((await shelf.list()).map(({ id }) => id).sort()).toEqual(["ebb-flow", "other", "tide", "tide-2"]);
});

test("the owner's links outlast a restart until they are reset, and a second server without Redis takes over", async () => {
  const first = await serve();
  const stranded = await openTab(first.owner);
  const second = await serve(first.disk);
  expect(await second.ask(first.owner, "project")).toBe(200);
  append(stranded, STORY, "two\n");
  await expect.poll(() => stranded.status().cause, PATIENT).toMatch(/all need --redis/);

  const ownerSecret = "a".repeat(32);
  const third = await serve(first.disk, { resetOwner: true, ownerSecret });
  expect(third.server.url).not.toContain(ownerSecret);
  expect(await third.ask(first.owner, "projects")).toBe(401);
  expect(await third.ask(new URL(third.server.url + ownerSecret), "projects")).toBe(200);
});

test("it answers to another name only when that is its https address", async () => {
  await expect(serve(undefined, { host: "127.0.0.2" })).rejects.toThrow(/TLS proxy/);
  await expect(serve(undefined, { publicUrl: "http://story.example" })).rejects.toThrow(/https/);
  const proxied = { headers: { host: "story.example", origin: "https://story.example" } };
  const plain = await serve();
  expect(await plain.ask(plain.owner, "project", proxied)).toBe(403);
  const { server, owner, ask } = await serve(undefined, { publicUrl: "https://story.example" });
  expect(server.url).toMatch(/^https:\/\/story.example\/\?team#token=/);
  expect(await ask(owner, "project", proxied)).toBe(200);
});
