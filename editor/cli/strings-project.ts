import { Compiler } from "#compiler";
import type { CompiledProject } from "#compiler";
import { canonicalLanguage, localeFile, localesIn, notALanguage } from "#schemas";
import type { Change } from "#schemas";
import { PLUGINS } from "../app/plugins.ts";
import { readFolder } from "../server/read-folder.ts";
import { ProjectErrors } from "./project.ts";
import { writeChanges } from "./write-changes.ts";

export interface OpenLocale {
  project: CompiledProject;
  language: string;
  file: string;
  /** Writes changes together with strings.csv, which ties the rows to their lines. Gives the project after them. */
  write: (changes: Change[]) => CompiledProject;
}

/** Errors in the story do not stop a translation, but a file that cannot be read does: its lines would be missed. */
export async function openLocale(folder: string, locale: string): Promise<OpenLocale> {
  const language = canonicalLanguage(locale);
  if (!language) throw new Error(notALanguage(locale));
  const files = await readFolder(folder);
  const compiler = new Compiler(PLUGINS);
  const project = compiler.compile(files);
  if (project.isRefused || files.unreadable?.size) throw new ProjectErrors(project.diagnostics, files);
  function write(changes: Change[]): CompiledProject {
    const changed = writeChanges(folder, files.texts, [...changes, ...compiler.recordIds()]);
    return compiler.compile({ ...files, texts: new Map([...files.texts, ...changed]) });
  }
  return { project, language, file: localesIn(files).get(language) ?? localeFile(language), write };
}
