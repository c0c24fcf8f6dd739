import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { scenewright } from "./command.ts";

const inFixture = (path) => fileURLToPath(new URL(`fixtures/old-save/${path}`, import.meta.url));

test("a save of format 1 goes on inside its call, with its variables and its dice", () => {
  const { stdout } = scenewright(
    "play",
    inFixture("project"),
    "--load",
    inFixture("format-1.save"),
    "--choose",
    "1",
  );
  expect(stdout).toContain("Rolled 38.\nBack with 3.");
});
