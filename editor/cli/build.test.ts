import { expect, test } from "vitest";
import { buildCommand } from "./build.ts";

test.each([
  ["game/.", "own folder"],
  ["game/assets", "among the project's assets"],
  ["game/assets/web", "among the project's assets"],
])("a build into %s is refused", async (out, cause) => {
  await expect(buildCommand("game", { target: "web", out })).rejects.toThrow(cause);
});
