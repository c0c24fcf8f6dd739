import fc from "fast-check";
import { expect, test } from "vitest";
import { DIRECTIVES, allStatements, parseNode } from "#language";
import { applyChanges } from "#schemas";
import { readCondition, writeCondition } from "./condition.ts";
import { argumentsOf, setArguments, writeDirective } from "./directives.ts";
import { fromFieldText, toFieldText } from "./field-text.ts";
import { setSpeaker, setText } from "./lines.ts";
import { setModifier } from "./modifiers.ts";

const HEAD = "== scene a\n";

/** Edits a script of one line, and gives that line back. */
function edited(line, edit) {
  const text = HEAD + line;
  const tree = parseNode(text);
  return applyChanges(new Map([["a", text]]), edit({ file: "a", text, from: 0, tree }, tree.body[0]))
    .get("a")
    .slice(HEAD.length);
}

const typed = (line, text) =>
  edited(line, (node, statement) => setText(node, statement, fromFieldText(text).script));
const pieces = (...more) =>
  fc
    .array(
      fc.constantFrom(
        "Note",
        ":",
        " ",
        "*",
        "@once",
        "@if x",
        "//",
        "->",
        "==",
        "---",
        "\\",
        "{",
        '"',
        "(a)",
        "[",
        "é😀",
        "\n",
        ...more,
      ),
      { minLength: 1, maxLength: 7 },
    )
    .map((parts) => parts.join(""))
    .filter((text) => text.trim() !== "");

test("whatever is typed stays the text of its line, and the modifiers stay too", () => {
  const lines = fc.constantFrom("Old", "Old  @once", "mara: Old @if x", "* Old @flirt");
  const property = fc.property(lines, pieces(), (line, text) => {
    const [before, after] = [line, typed(line, text)].map((written) => parseNode(HEAD + written));
    const shape = ({ body, problems }) => [
      problems,
      body.map(({ kind, speaker, modifiers }) => [kind, speaker?.text, modifiers.length]),
    ];
    expect(shape(after)).toEqual(shape(before));
    expect(after.body[0].text.parts.map((part) => part.text ?? "\n").join("")).toBe(text.trim());
  });
  fc.assert(property, { seed: 3, numRuns: 1500 });
});

test("text with values and markup comes back to the field as it was typed", () => {
  const property = fc.property(pieces("{{coins}}", "[i]", "}"), (text) => {
    const { script, problem } = fromFieldText(text);
    expect(parseNode(`${HEAD}a: ${script}`).problems).toEqual([]);
    if (!problem) expect(toFieldText(script)).toBe(text.trim());
  });
  fc.assert(property, { seed: 5, numRuns: 1500 });
});

test("a whole value works, half of one is words, and an emptied option stays an option", () => {
  expect(typed("Old", "{{coins}} [i]left[/i]")).toBe("{{coins}} [i]left[/i]");
  expect(typed("Old", "{{coi")).toBe("\\{{coi");
  expect(typed("Old", "{{if x}}yes")).toBe("\\{{if x}}yes");
  expect(typed("* Old @once", "")).toBe("* … @once");
});

test("a change of speaker or of modifiers never turns words into a speaker", () => {
  expect(edited("mara: Note: late", (node, line) => setSpeaker(node, line, ""))).toBe("\\Note: late");
  expect(edited("\\Note: late", (node, line) => setSpeaker(node, line, "mara", "wary"))).toBe(
    "mara (wary): Note: late",
  );
  expect(edited("Listen:", (node, line) => setModifier(node, line, "once", true))).toBe("\\Listen: @once");
});

test.each([...DIRECTIVES.values()].filter(({ hasBody }) => !hasBody))(
  "the form of @$name can write its example",
  (directive) => {
    const read = (line) => argumentsOf(allStatements(parseNode(HEAD + line))[0], line);
    expect(read(writeDirective(directive, read(directive.example)))).toEqual(read(directive.example));
  },
);

test("a directive keeps its spacing, and half-filled arguments change nothing", () => {
  const set = (line, values) =>
    edited(line, (node, statement) =>
      setArguments(node, statement, { ...argumentsOf(statement, line), ...values }),
    );
  expect(set("@SET  x+=1  @once", { value: "20" })).toBe("@SET  x+=20  @once");
  expect(set("@set x = 1", { value: "1 +" })).toBe("@set x = 1");
  expect(set("@show mara (wary) @once", { expression: "", position: "left" })).toBe(
    "@show mara at left @once",
  );
  expect(set("@background quay", { asset: "old quay" })).toBe('@background "old quay"');
});

test.each([
  "a",
  "not a.b",
  "a >= friend and (b or visits(quay) < 2)",
  "(a and b) or not (c or d)",
  "day - a.seen >= 7",
  "a == (b < c)",
])("the builder writes %s back as it read it", (text) =>
  expect(writeCondition(readCondition(text))).toBe(text),
);

test("rows of a condition that are not filled in are left out", () => {
  const group = readCondition("a or b");
  const blank = (subject) => ({ kind: "test", subject, operator: ">=", value: "1" });
  expect(writeCondition({ ...group, items: [blank(""), group.items[0], blank("visits()")] })).toBe("a");
});
