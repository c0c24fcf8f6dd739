import { expose } from "comlink";
import type { ReachChanges, StoryChanges } from "#analysis";
import { compileProject } from "#compiler";
import type { CompiledProject } from "#compiler";
import type { PluginSource, ProjectFiles } from "#schemas";
import { PLUGINS } from "./plugins.ts";
import { loadInWorker } from "./third-party/load-in-worker.ts";

// Loaded as the plugins load it, so that the worker has one copy.
const analysis = import("#analysis");

export class Reviewer {
  private differing: [CompiledProject, CompiledProject] | undefined;

  async changes(before: ProjectFiles, after: ProjectFiles, sources: PluginSource[]): Promise<StoryChanges> {
    const { hasChanges, reviewChanges } = await analysis;
    const plugins = [...PLUGINS, ...(await loadInWorker(sources))];
    const [earlier, later] = [compileProject(before, plugins), compileProject(after, plugins)];
    const refused = [earlier, later].find(({ isRefused }) => isRefused);
    if (refused) throw new Error(refused.diagnostics[0]?.message);
    const changes = reviewChanges(earlier, later);
    if (hasChanges(changes)) this.differing = [earlier, later];
    return changes;
  }

  async reach(): Promise<ReachChanges> {
    return this.differing ? (await analysis).reviewReach(...this.differing) : { changes: [] };
  }
}

expose(new Reviewer());
