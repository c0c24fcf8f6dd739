import { listWithOr } from "#language";
import { canonicalLanguage, foldName } from "#schemas";
import type {
  BuildInput,
  BuildResult,
  Diagnostic,
  Plugin,
  PluginInput,
  ProjectFiles,
  Target,
} from "#schemas";
import { hasErrors } from "./compiler.ts";
import type { Compiler } from "./compiler.ts";
import { inLanguage } from "./locales/find-translation.ts";

export function findTarget(plugins: readonly Plugin[], id: string): Target {
  const targets = plugins.flatMap((plugin) => plugin.targets ?? []);
  const target = targets.find((known) => known.id === foldName(id));
  if (target) return target;
  throw new Error(
    `There is no target called "${id}". Choose ${listWithOr(targets.map((known) => known.id))}.`,
  );
}

type Host = Pick<BuildInput, "readAsset" | "readResource">;

/** One host always gives the same functions, by which a plugin can keep what it has read. */
const readers = new WeakMap<Host, Host>();

/** The host may be a proxy for another thread, so its methods are called and never copied. */
export function withHost(project: PluginInput, host: Host): BuildInput {
  const reader = readers.get(host) ?? {
    readAsset: (path: string) => host.readAsset(path),
    readResource: (path: string) => host.readResource(path),
  };
  readers.set(host, reader);
  return { ...project, ...reader };
}

/** Runs the plugins' slower checks. */
export async function checkAssets(
  project: PluginInput,
  plugins: readonly Plugin[],
  host: Host,
): Promise<Diagnostic[]> {
  const input = withHost(project, host);
  return (await Promise.all(plugins.map(async (plugin) => (await plugin.checkAssets?.(input)) ?? []))).flat();
}

/** A project with errors gives its diagnostics and no files. With a `language`, the build is in that one alone. */
export async function buildTarget(
  compiler: Compiler,
  files: ProjectFiles,
  target: Target,
  host: Host,
  language?: string,
): Promise<BuildResult> {
  const project = compiler.compile(files, [target.id]);
  const ownLanguage = language && (canonicalLanguage(language) ?? language);
  const diagnostics = project.diagnostics.filter(
    ({ stopsOnly }) => !stopsOnly || (stopsOnly.target === target.id && stopsOnly.language === ownLanguage),
  );
  if (hasErrors(diagnostics)) return { files: new Map(), diagnostics };
  const chosen = language !== undefined && { program: inLanguage(project, language), translations: [] };
  const built = await target.build(withHost({ ...project, ...chosen }, host));
  return {
    files: hasErrors(built.diagnostics) ? new Map() : built.files,
    game: built.game,
    diagnostics: [...diagnostics, ...built.diagnostics],
  };
}
