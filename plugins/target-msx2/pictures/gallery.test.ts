import { Renderer } from "@takumi-rs/wasm";
import { encode as encodeJpeg } from "jpeg-js";
import { expect, test } from "vitest";
import { createProfileReader } from "../profile.ts";
import { projectOf } from "../testing/cartridge.ts";
import { DEFAULT_PALETTE, toHex, toRgb } from "./color.ts";
import { Gallery } from "./gallery.ts";

const TABLE = { "tables/msx2-palettes.csv": `name,0\nbase,${toHex(DEFAULT_PALETTE[0])}` };

function pixelArt(colorAt) {
  const dots = Array.from(
    { length: 48 * 48 },
    (_, index) =>
      `<path d="M${index % 48} ${Math.floor(index / 48)}h1v1h-1z" fill="${toHex(colorAt(index))}"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="48" height="48">${dots.join("")}</svg>`;
}

function convert(content, others = {}) {
  const path = "assets/cast/a/b.png";
  const project = projectOf({ "project.yaml": "format: 1\ntitle: T\nstart: a", [path]: content, ...others });
  const profile = createProfileReader()(project.files, project.program);
  return new Gallery(project).picture("portrait", { path, label: "a" }, project.files, profile);
}

async function encode(svg, format) {
  // Converting any picture starts the library.
  await convert(svg);
  return new Renderer().render(
    { type: "image", src: Buffer.from(svg) },
    { width: 48, height: 48, format, quality: 100 },
  );
}

test.each(["png", "webp"])("pixel art in the table's colours keeps every pixel as a %s", async (format) => {
  const slotAt = (index) => (index * 7 + Math.floor(index / 48)) % 16;
  const { pixels } = await convert(
    await encode(
      pixelArt((index) => DEFAULT_PALETTE[slotAt(index)]),
      format,
    ),
    TABLE,
  );
  expect([...pixels]).toEqual(Array.from(pixels, (_, index) => slotAt(index)));
});

test("without a table, a JPEG portrait brings its own four colours", async () => {
  const colors = [0o700, 0o070, 0o007, 0o505];
  const picture = await convert(
    await encode(
      pixelArt((index) => colors[Math.floor((index % 48) / 12)]),
      "jpeg",
    ),
  );
  expect([6, 18, 30, 42].map((x) => picture.colors[picture.pixels[20 * 48 + x]])).toEqual(colors);
});

// What EXIF says that the stored corners become, from the top left to the bottom right.
test.each([
  [1, "ABCD"],
  [2, "BADC"],
  [3, "DCBA"],
  [4, "CDAB"],
  [5, "ACBD"],
  [6, "CADB"],
  [7, "DBCA"],
  [8, "BDAC"],
])("a photograph with the orientation %i is shown upright", async (orientation, corners) => {
  const colors = [0o700, 0o070, 0o007, 0o505];
  const [width, height] = [64, 56];
  const cornerOf = (index) => Number(index % width >= width / 2) + 2 * Number(index >= (width * height) / 2);
  const data = Array.from({ length: width * height }, (_, index) => [...toRgb(colors[cornerOf(index)]), 255]);
  const jpeg = encodeJpeg({ width, height, data: data.flat() }, 100).data;
  const exif = `ffe10022 457869660000 4d4d002a00000008 0001 0112000300000001000${orientation}0000 00000000`;
  const segment = Buffer.from(exif.replaceAll(" ", ""), "hex");
  const picture = await convert(Buffer.concat([jpeg.subarray(0, 2), segment, jpeg.subarray(2)]));
  const shown = [6 * 48 + 6, 6 * 48 + 42, 42 * 48 + 6, 42 * 48 + 42].map(
    (at) => picture.colors[picture.pixels[at]],
  );
  expect(shown.map((color) => "ABCD"[colors.indexOf(color)]).join("")).toBe(corners);
});

test("a portrait keeps off the sky's slots, even when one of them is nearest", async () => {
  const { pixels } = await convert(
    pixelArt(() => DEFAULT_PALETTE[9] + 1),
    TABLE,
  );
  expect([0, 1, 2, 3, 12, 13, 14, 15]).toContain(pixels[0]);
});

test("a file that is no picture gets a placeholder", async () => {
  const { fault, pixels } = await convert("not a picture");
  expect(fault).toBe("unreadable");
  expect(new Set(pixels).size).toBe(2);
});

test("a JPEG keeps a flat band at its foot", async () => {
  const colors = [0o700, 0o070, 0o007, 0o505];
  const bands = pixelArt((index) => colors[Math.floor(index / 48 / 12)]);
  const picture = await convert(await encode(bands, "jpeg"));
  expect([6, 18, 30, 38, 47].map((y) => picture.colors[picture.pixels[y * 48 + 20]])).toEqual([
    ...colors,
    0o505,
  ]);
});

test("a picture whose header claims too many pixels is not decoded", async () => {
  const png = Buffer.from(
    await encode(
      pixelArt(() => DEFAULT_PALETTE[0]),
      "png",
    ),
  );
  png.writeUInt32BE(40_000, 16);
  png.writeUInt32BE(40_000, 20);
  expect((await convert(png)).fault).toBe("too-large");
});
