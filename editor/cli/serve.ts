import { serveTeam } from "#server";
import type { TeamOptions } from "#server";
import { editorFile } from "./files.ts";
import { interruption } from "./interruption.ts";

export type ServeFlags = Pick<
  TeamOptions,
  "port" | "host" | "publicUrl" | "redis" | "resetOwner" | "plugins"
>;

/** Hosts a team's projects until the process is told to stop. */
export async function serveCommand(folder: string, flags: ServeFlags): Promise<void> {
  // Secrets may come from the environment, which other users of the machine cannot list.
  const { SCENEWRIGHT_OWNER_TOKEN: ownerSecret, SCENEWRIGHT_REDIS: redis } = process.env;
  const server = await serveTeam(folder, { redis, ...flags, ownerSecret, editorFiles: editorFile() });
  const stopped = interruption();
  const rest = ownerSecret === undefined ? "" : "$SCENEWRIGHT_OWNER_TOKEN";
  console.log(`The projects in ${folder} are served on port ${server.port}. The owner's link is\n`);
  console.log(`  ${server.url}${rest}\n`);
  console.log(
    "It opens every project, so keep it to yourself, and invite others with Share. Press Ctrl+C to stop.",
  );
  await stopped;
  await server.close();
}
