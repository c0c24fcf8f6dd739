import { unzipSync } from "fflate";
import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { listWithOr } from "#language";
import { CAST_FILE, PROJECT_FILE, castSchema, projectSchema } from "#schemas";
import { PLUGIN_TEMPLATE, TEMPLATES, templatePath } from "../app/templates.ts";
import { GIT_FILES } from "../server/git-files.ts";
import { withOwnId } from "../workspace/project-settings.ts";
import { readResource } from "./files.ts";
import { printJson } from "./report.ts";

export interface NewOptions {
  template?: string;
  json?: boolean;
}

type Contents = Record<string, string | Uint8Array>;

/** Editors that use the YAML language server find a file's schema through a comment in its first line. */
function withSchemas(contents: Contents): Contents {
  const result = { ...contents };
  for (const [file, schema] of [
    [PROJECT_FILE, projectSchema],
    [CAST_FILE, castSchema],
  ] as const) {
    const content = contents[file];
    if (content === undefined) continue;
    const path = `.schemas/${file.replace(".yaml", ".schema.json")}`;
    const text = file === PROJECT_FILE ? withOwnId(textOf(content)) : textOf(content);
    result[file] = `# yaml-language-server: $schema=${path}\n${text}`;
    result[path] = `${JSON.stringify(schema, null, 2)}\n`;
  }
  return result;
}

function textOf(content: string | Uint8Array): string {
  return typeof content === "string" ? content : new TextDecoder().decode(content);
}

export function assertEmpty(folder: string): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory() || readdirSync(folder).some((name) => !name.startsWith("."))) {
    throw new Error(`"${folder}" is not empty, so nothing was made. Name a new or an empty folder.`);
  }
}

/** Gives the paths that it wrote. It never overwrites. */
export function writeNewProject(folder: string, contents: Contents): string[] {
  const files = Object.entries({ ...withSchemas(contents), ...GIT_FILES }).filter(
    ([path]) => !existsSync(join(folder, path)),
  );
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { flag: "wx" });
  }
  return files.map(([path]) => path);
}

export function howToOpen(folder: string): string {
  return `Made a project in ${folder}. Open it with:\n\n  scenewright open ${/^[\w./-]+$/.test(folder) ? folder : JSON.stringify(folder)}\n`;
}

export async function createFromTemplate(folder: string, id: string): Promise<string[]> {
  const templates = [...TEMPLATES, PLUGIN_TEMPLATE];
  const template = templates.find((known) => known.id === id.toLowerCase());
  if (!template)
    throw new Error(
      `There is no template called "${id}". Choose ${listWithOr(templates.map((known) => known.id))}.`,
    );
  assertEmpty(folder);
  return writeNewProject(folder, unzipSync(await readResource(templatePath(template.id))));
}

export async function newCommand(
  folder: string,
  { template = TEMPLATES[0]!.id, json }: NewOptions,
): Promise<void> {
  const files = await createFromTemplate(folder, template);
  if (json) printJson({ folder, files });
  else if (template.toLowerCase() === PLUGIN_TEMPLATE.id)
    console.log(`Made a plugin in ${folder}. Its README.md says how to run and test it.`);
  else console.log(howToOpen(folder));
}
