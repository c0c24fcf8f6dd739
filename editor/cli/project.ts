import { compileProject, hasErrors } from "#compiler";
import type { CompiledProject } from "#compiler";
import type { Diagnostic, ProjectFiles } from "#schemas";
import { PLUGINS } from "../app/plugins.ts";
import { readFolder } from "../server/read-folder.ts";
import { clearProgress, showProgress } from "./progress.ts";
import { count, formatDiagnostics } from "./report.ts";

/** The project has errors. They are printed, and the command ends with status 1. */
export class ProjectErrors extends Error {
  readonly diagnostics: Diagnostic[];
  readonly report: string;

  constructor(diagnostics: readonly Diagnostic[], files: ProjectFiles) {
    const errors = diagnostics.filter(({ severity }) => severity === "error");
    super(`The project has ${count(errors.length, "error")}.`);
    this.diagnostics = errors;
    this.report = formatDiagnostics(errors, files);
  }
}

export async function loadProject(folder: string, targets: string[] = []): Promise<CompiledProject> {
  showProgress("Reading", 0);
  const files = await readFolder(folder);
  showProgress("Checking", 0.1);
  const project = compileProject(files, PLUGINS, targets);
  clearProgress();
  return project;
}

/** For commands that cannot work on a project with errors. */
export async function loadValidProject(folder: string): Promise<CompiledProject> {
  const project = await loadProject(folder);
  const diagnostics = project.diagnostics.filter(({ stopsOnly }) => !stopsOnly);
  if (hasErrors(diagnostics)) throw new ProjectErrors(diagnostics, project.files);
  return project;
}
