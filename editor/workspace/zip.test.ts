import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { TEXT_LIMIT } from "#schemas";
import { projectFromZip, projectToZip } from "./zip.ts";

const PROJECT = "format: 1\ntitle: Tide\n";

function zipBytes(files, level = 6) {
  const entries = Object.entries(files).map(([name, text]) => [
    name,
    typeof text === "string" ? strToU8(text) : text,
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level }));
}

const read = (bytes) => projectFromZip(new Blob([bytes]));

/** A zip whose first file claims another size than it has. */
function claimingSize(size) {
  const bytes = zipBytes({ "scenes/a.story": "a".repeat(100_000), "project.yaml": PROJECT });
  bytes.writeUInt32LE(size, 22);
  bytes.writeUInt32LE(size, bytes.indexOf("PK\x01\x02") + 24);
  return bytes;
}

test("a project comes back from its zip as it was", async () => {
  const texts = new Map([
    ["project.yaml", PROJECT],
    ["scenes/夜.story", "</script> 🌙\n"],
    ["scenes/empty.story", ""],
  ]);
  const assets = new Map([["assets/a.png", new Blob([new Uint8Array([0, 255, 13, 10])])]]);
  const back = await projectFromZip(await projectToZip({ texts, assets }));
  expect(back.texts).toEqual(texts);
  expect([...new Uint8Array(await back.assets.get("assets/a.png").arrayBuffer())]).toEqual([0, 255, 13, 10]);
});

test("every byte of a zip of several megabytes comes back, in small files and in large", async () => {
  const sizes = [0, 700_000, 700_000, 3, 2_500_000, 40];
  const sounds = sizes.map((size, seed) => new Uint8Array(size).map((_, index) => (index + seed) % 251));
  const files = Object.fromEntries(sounds.map((bytes, index) => [`assets/${index}.ogg`, bytes]));
  const { assets } = await read(zipBytes({ ...files, "project.yaml": PROJECT }, 0));
  for (const [file, bytes] of Object.entries(files)) {
    expect(Buffer.from(await assets.get(file).arrayBuffer()).equals(bytes), file).toBe(true);
  }
});

test("a zip of the folder, as Windows or macOS makes it, gives the same project", async () => {
  const content = await read(
    zipBytes({
      "My story\\project.yaml": `\uFEFF${PROJECT.replaceAll("\n", "\r\n")}`,
      "My story\\scenes\\a.story": "one\r\n",
      "My story/.scenewright/server.json": "{}",
      "My story/notes.docx": "",
      "__MACOSX/My story/._project.yaml": "",
    }),
  );
  expect(Object.fromEntries(content.texts)).toEqual({ "project.yaml": PROJECT, "scenes/a.story": "one\n" });
  expect(content.leftOut).toEqual(["My story/notes.docx"]);
});

test.each([
  [/not a zip file/, () => Buffer.from("plain text")],
  [/no project.yaml/, () => zipBytes({ "index.html": "" })],
  [/more than one project/, () => zipBytes({ "a/project.yaml": PROJECT, "b/project.yaml": PROJECT })],
  [/outside the project: ..\/a.story/, () => zipBytes({ "project.yaml": PROJECT, "../a.story": "" })],
  [/has format 2/, () => zipBytes({ "project.yaml": "format: 2" })],
  [
    /a.story cannot be read.*UTF-8/,
    () => zipBytes({ "project.yaml": PROJECT, "a.story": new Uint8Array([0xe9]) }),
  ],
  [/a.story is larger than 64 MB/, () => claimingSize(TEXT_LIMIT + 1)],
  [
    /a.story.*more than 1,000,000 lines/,
    () => zipBytes({ "project.yaml": PROJECT, "a.story": "\n".repeat(1_000_001) }),
  ],
  [/a.story is damaged/, () => claimingSize(10)],
  [
    /project.yaml is damaged/,
    () =>
      Buffer.from(
        zipBytes({ "project.yaml": PROJECT }, 0).toString("latin1").replace("Tide", "Tyde"),
        "latin1",
      ),
  ],
])("refuses a zip with the message %s", async (message, make) => {
  await expect(read(make())).rejects.toThrow(message);
});
