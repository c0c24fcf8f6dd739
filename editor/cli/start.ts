import { existsSync } from "node:fs";
import { createFromTemplate } from "./new.ts";
import { runCommand } from "./run.ts";

/** `npm start` works on a copy that git ignores, so that trying things out leaves the sample as it is. */
const PLAYGROUND = ".playground";

// `npm start -- FOLDER` opens a project of the writer's own, and makes it first if need be.
const given = process.argv.slice(2);
const own = given[0]?.startsWith("-") ? undefined : given.shift();
const folder = own ?? PLAYGROUND;

await runCommand(["open", folder, ...given], async () => {
  if (!existsSync(folder)) await createFromTemplate(folder, own ? "starter" : "sample");
});
