import { expect, test } from "vitest";
import { scenewright } from "./command.ts";
import { inRepository } from "./served-project.ts";

const inFixture = (path) => inRepository(`editor/e2e/fixtures/old-save/${path}`);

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
