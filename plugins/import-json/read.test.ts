import { expect, test } from "vitest";
import { importTexts, playThrough } from "../../editor/e2e/imported-story.ts";

test("chapters play in order, with effects, conditions and directions", async () => {
  const story = await importTexts({
    "a.json": `{ "id": "two", "chapter": 2, "scenes": [{ "id": "pier", "dialogue": [
      { "speaker": "nell", "text": "Friend.", "condition": "affinity.nell >= 2 && flags.tone == 'warm'" },
      { "speaker": null, "text": "Dusk.", "glitch": 0.5 } ] }] }`,
    "b.json": `{ "id": "one", "title": "Tides", "chapter": 1, "scenes": [
      { "id": "hut", "background": "Hut", "bgm": "waves", "characters": ["nell"], "dialogue": [
        { "speaker": "nell", "expression": "glad", "text": "Hi.", "animation": "enter_left", "note": "Slowly" },
        { "type": "choice", "prompt": "Well?", "choices": [
          { "text": "Smile", "effects": { "nell": +2, "flags": { "tone": "warm" } } }, // typed by hand
          { "text": "Run", "effects": { "nell": -1 }, "next": "pier" },
        ] } ] },
      { "id": "verse", "type": "puzzle", "config": { "prompt": "Write.", "difficulty": 1 } } ] }`,
  });
  expect(playThrough(story, "Smile")).toEqual([
    "<nell> Hi.",
    "Well?",
    "? Smile | Run",
    "Write.",
    "<nell> Friend.",
    "Dusk.",
    "ENDING pier",
  ]);
  expect(playThrough(story, "Run").slice(3)).toEqual(["Dusk.", "ENDING pier"]);
  expect(story.script).toContain(
    "@background hut\n@music waves\n@show nell\n// note: Slowly\n@show nell at left with slide\n",
  );
  expect(story.unconverted.map(({ construct }) => construct)).toEqual(["type", "difficulty", "glitch"]);
});

test("a graph of nodes reaches the ending whose conditions hold", async () => {
  const story = await importTexts({
    "ria_calm.png": "",
    "story.json": `story = { nodes: {
      start: { type: "text", speaker: "narrator", text: "A knock.", next: "door" },
      door: { type: "choice", text: "Open?", options: [
        { text: "Yes", next: "hall", set_flag: "opened", affinity: { ria: 3 } }, { text: "No", next: "hall" }, { text: "Hide", next: "gone" } ] },
      hall: { type: "text", speaker: "ria", text: "So." },
      gone: { type: "ending", text: "Silence.", ending_name: "Gone" } },
    characters: { ria: { display_name: "Ria Moss", color: "#7EC8E3", expressions: { calm: "ria_calm.png" } } },
    endings: {
      alone: { name: "Alone", conditions: null, priority: 99, text: "Rain." },
      both: { name: "Both", conditions: "opened AND affinity:ria >= 3", priority: 1, text: "Tea." } } }`,
  });
  expect(playThrough(story, "Yes")).toEqual([
    "A knock.",
    "Open?",
    "? Yes | No | Hide",
    "<ria> So.",
    "Tea.",
    "ENDING Both",
  ]);
  expect(playThrough(story, "No").at(-1)).toBe("ENDING Alone");
  expect(playThrough(story, "Hide").at(-1)).toBe("ENDING Gone");
  expect(story.declared.cast.ria).toEqual({ name: "Ria Moss", color: "#7EC8E3", expressions: ["calm"] });
  expect([...story.assets]).toEqual([["assets/cast/ria/calm.png", "ria_calm.png"]]);
  expect(story.unconverted).toEqual([]);
});

test("a mistake is refused with its line and column", async () => {
  await expect(importTexts({ "a.json": '{ "scenes": [\n  { "id": "a" "x": 1 } ] }' })).rejects.toThrow(
    "a.json:2:15: This is not JSON.",
  );
  await expect(importTexts({ "package.json": '{ "name": "a" }' })).rejects.toThrow(
    "package.json is not a story from",
  );
});

test("a code fence, another spelling of a speaker and a number in quotation marks change nothing", async () => {
  const lines = (speaker, change) =>
    `[{ "speaker": "nell", "text": "Hi." }, { "speaker": "${speaker}", "text": "Well?", "affinity": { "nell": ${change} } }]`;
  const clean = await importTexts({ "a.json": lines("nell", "2") });
  const typed = await importTexts({ "a.json": `\`\`\`json\n${lines("Nell ", '"+2"')}\n\`\`\`\n` });
  expect(clean.script).toContain("nell: Well?\n@set nell.affinity += 2");
  expect(typed.script).toBe(clean.script);
});
