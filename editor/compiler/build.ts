import { listWithOr } from "#language";
import { foldName } from "#schemas";
import type { BuildInput, BuildResult, Plugin, ProjectFiles, Target } from "#schemas";
import { hasErrors } from "./compiler.ts";
import type { Compiler } from "./compiler.ts";

export function findTarget(plugins: readonly Plugin[], id: string): Target {
  const targets = plugins.flatMap((plugin) => plugin.targets ?? []);
  const target = targets.find((known) => known.id === foldName(id));
  if (target) return target;
  throw new Error(
    `There is no target called "${id}". Choose ${listWithOr(targets.map((known) => known.id))}.`,
  );
}

/** A project with errors gives its diagnostics and no files. */
export async function buildTarget(
  compiler: Compiler,
  files: ProjectFiles,
  target: Target,
  host: Pick<BuildInput, "readAsset" | "readResource">,
): Promise<BuildResult> {
  const project = compiler.compile(files, [target.id]);
  if (hasErrors(project.diagnostics)) return { files: new Map(), diagnostics: project.diagnostics };
  const built = await target.build({
    ...project,
    readAsset: (path) => host.readAsset(path),
    readResource: (path) => host.readResource(path),
  });
  return {
    files: hasErrors(built.diagnostics) ? new Map() : built.files,
    diagnostics: [...project.diagnostics, ...built.diagnostics],
  };
}
