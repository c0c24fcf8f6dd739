// Damages a story of each format, and imports and plays it. FUZZ_STORIES names a folder of other files to damage.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ImportRefused } from "#importing";
import { LimitError } from "#schemas";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RUNS, TIME, damage, damaged } from "./damage.ts";
import { importTexts, transcriptOf } from "./imported-story.ts";

const FOLDER = process.env.FUZZ_STORIES ?? join(import.meta.dirname, "fixtures/stories");

/** Each line that ends in a full stop gets a word of its own, by which a loss shows. */
function withMarks(text) {
  let count = 0;
  return text.replaceAll(/(?<=\p{Ll}{3})\.(?="?,?$|"\s*[,}])/gmu, () => ` zq${++count}x.`);
}

function marksIn(text) {
  return text.match(/zq\d+x/g) ?? [];
}

describe.each(readdirSync(FOLDER))("%s", (name) => {
  const original = withMarks(readFileSync(join(FOLDER, name), "utf8"));

  test("once damaged, is refused with its place, or keeps its words and plays", TIME, async () => {
    let imported = 0;
    const property = fc.asyncProperty(fc.array(damage, { minLength: 1, maxLength: 4 }), async (changes) => {
      const text = changes.reduce(damaged, original);
      const story = await importTexts({ [name]: text }).catch((error) => {
        if (error instanceof ImportRefused || error instanceof LimitError) return error.message;
        throw error;
      });
      if (typeof story === "string") {
        expect(story).toContain(name);
        return;
      }
      imported++;
      expect(story.diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
      const kept = new Set(marksIn([...story.texts.values()].join("\n")));
      // A damaged tag turns a page's words into attributes, as it does in a browser.
      if (!name.endsWith(".html")) expect(marksIn(text).filter((mark) => !kept.has(mark))).toEqual([]);
      let choices = 0;
      transcriptOf(story.story, (options) => (++choices > 20 ? undefined : choices % options.length));
    });
    await fc.assert(property, RUNS);
    expect(imported).toBeGreaterThan(RUNS.numRuns / 10);
  });
});
