import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { applyEdits } from "#schemas";
import { editYaml, editYamlFile } from "./edit-yaml.ts";
import { valueAt, withValue } from "./values.ts";

const edited = (text, ...edits) => applyEdits(text, editYaml(text, edits, "project.yaml"));

describe("an edit changes only its own place", () => {
  test.each([
    ["a: 1   # one\nb: 2\n", ["a"], 5, "a: 5   # one\nb: 2\n"],
    ["Title: 'Old'\n", ["title"], "It's: new", "Title: 'It''s: new'\n"],
    ["a: x\n", ["a"], "true", 'a: "true"\n'],
    ["a: {x: 1,y: 2}\n", ["a", "z"], "p, q", 'a: {x: 1,y: 2, z: "p, q"}\n'],
    [
      "a:\n    x: 1 # x\n\n# b\nb: 2",
      ["a", "y"],
      { start: 0 },
      "a:\n    x: 1 # x\n    y: { start: 0 }\n\n# b\nb: 2",
    ],
    ["a: # none yet\nb: 2\n", ["a", "x"], 1, "a: # none yet\n  x: 1\nb: 2\n"],
    ["# cast", ["mara", "name"], "Mara", "# cast\nmara:\n  name: Mara\n"],
    ["v:\n  c: 3 # coins\n", ["v", "c"], { start: 3, max: 9 }, "v:\n  c: { start: 3, max: 9 } # coins\n"],
    ["l:\n- a # 1\n- b # 2\n- c # 3\n", ["l"], ["a", "c"], "l:\n- a # 1\n- c # 3\n"],
    ["l: [\n  a, # 1\n  b # 2\n]\n", ["l", 2], "c", "l: [\n  a, # 1\n  b, # 2\n  c\n]\n"],
    ["a: { x: 1, y: 2 }\n", ["a", "y"], undefined, "a: { x: 1 }\n"],
    ["a: # all\n  # about x\n  x: 1\nb: 2\n", ["a", "x"], undefined, "a: {} # all\n  # about x\nb: 2\n"],
    ["a: | # why\n   one\n   two\nb: 2\n", ["a"], "x\ny", "a: |- # why\n   x\n   y\nb: 2\n"],
    ["a: >-\n  one\n  two\nb: 2\n", ["a"], "one two: 3", "a: >-\n  one two: 3\nb: 2\n"],
    ["a: &a { x: 1 }\nb: *a\n", ["b", "x"], 2, "a: &a { x: 1 }\nb: { x: 2 }\n"],
  ])("%j at %j", (before, path, value, after) => {
    expect(edited(before, { path, value })).toBe(after);
  });

  test("a key is renamed in place, unless the name is taken", () => {
    const text = "v:\n  coins: 1 # money\n  keys: 2\n";
    expect(edited(text, { path: ["v", "coins"], renameTo: "gold" })).toBe(
      "v:\n  gold: 1 # money\n  keys: 2\n",
    );
    expect(() => edited(text, { path: ["v", "coins"], renameTo: "KEYS" })).toThrow('already has "keys"');
  });
});

test("a broken file, an unreadable one and a value that others share are refused", () => {
  const edit = { path: ["a", "x"], value: 2 };
  expect(() => edited("a: 1\nb: c: d\n", edit)).toThrow("project.yaml has a mistake on line 2");
  expect(() => edited("a: &a { x: 1 }\nb: *a\n", edit)).toThrow("cannot change safely");
  const files = {
    texts: new Map(),
    assets: new Map(),
    unreadable: new Map([["cast.yaml", "It is not text."]]),
  };
  expect(() => editYamlFile(files, "cast.yaml", [edit])).toThrow("could not be read");
});

const ODD = `# top

title:   "The Ferry"   # trailing
empty:
variables:   # all of them
    # about coins
    coins: {start: 3,min: 0 ,  max: 9}

    weather:
        start: clear
        one_of:
        - clear # fine
        # between
        -   rain
credits: >-
   Some
   words
tags: [ a,b ,
   c ]
flow: {
  x: 1, # first
  y: [1, 2],
}
rows:
  - name: one
    size: 2
  - { name: two }
# bottom`;

function pathsIn(value, path = []) {
  if (typeof value !== "object" || value === null) return [path];
  const steps = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
  const fresh = Array.isArray(value) ? value.length : "fresh";
  return [path, [...path, fresh], ...steps.flatMap((step) => pathsIn(value[step], [...path, step]))];
}

test("random edits give the wanted value, and leave other settings' lines alone", () => {
  const words = fc.oneof(
    fc.string({ unit: "grapheme", maxLength: 6 }),
    fc.constantFrom("a: b", "#x", "- y", "", "1", "a\nb", "*z", "---", "x:"),
  );
  const scalar = fc.oneof(words, fc.integer(), fc.boolean());
  const group = fc.dictionary(fc.constantFrom("start", "min", "é"), scalar, { noNullPrototype: true });
  const step = fc.tuple(
    fc.nat(),
    fc.oneof(scalar, fc.constant(undefined), fc.array(scalar, { maxLength: 3 }), group),
  );
  const property = fc.property(fc.array(step, { maxLength: 5 }), (steps) => {
    let text = ODD;
    for (const [pick, value] of steps) {
      const before = parse(text) ?? {};
      const paths = pathsIn(before).slice(1);
      const path = paths[pick % paths.length];
      const after = edited(text, { path, value });
      const isNothing = value === undefined && valueAt(before, path) === undefined;
      expect(parse(after) ?? {}).toEqual(isNothing ? before : withValue(before, path, value));
      const others = text.split(/^(?=\w+:|# bottom)/m).filter((block) => !block.startsWith(`${path[0]}:`));
      for (const block of others) expect(after).toContain(block.trim());
      text = after;
    }
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});

test("text may end in a wide or a no-break space", () => {
  for (const value of ["はい\u3000", "Oui\u00a0"])
    expect(parse(edited("title: T\n", { path: ["title"], value }))).toEqual({ title: value });
});
