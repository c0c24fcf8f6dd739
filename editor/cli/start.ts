import { existsSync } from "node:fs";
import { createFromTemplate } from "./new.ts";
import { runCommand } from "./run.ts";

/** `npm start` works on a copy that git ignores, so that trying things out leaves the sample as it is. */
const PLAYGROUND = ".playground";

await runCommand(["open", PLAYGROUND, ...process.argv.slice(2)], async () => {
  if (!existsSync(PLAYGROUND)) await createFromTemplate(PLAYGROUND, "sample");
});
