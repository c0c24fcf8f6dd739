import { expect, test } from "vitest";
import { parse } from "yaml";
import { withOwnId } from "./project-settings.ts";

test("two projects from one template get different ids, and nothing else changes", () => {
  const template = "format: 1\ntitle: Ferry\nid: the-ferry\nstart: quay\n";
  const [first, second] = [withOwnId(template), withOwnId(template)].map((text) => parse(text));
  expect(new Set([first.id, second.id, "the-ferry"]).size).toBe(3);
  expect({ ...first, id: "the-ferry" }).toEqual(parse(template));
});
