import { isScalar, parseDocument, stringify } from "yaml";
import { PROJECT_FILE, PROJECT_FORMAT, applyEdits } from "#schemas";
import { tooNew } from "./format.ts";
import { newId } from "./new-id.ts";

export function refuseNewerProject(projectYaml = ""): void {
  const format = Number(parseDocument(projectYaml).get("format"));
  if (format > PROJECT_FORMAT) throw tooNew(PROJECT_FILE, format, PROJECT_FORMAT);
}

export function titleIn(projectYaml = ""): string {
  const title = parseDocument(projectYaml).get("title");
  return typeof title === "string" || typeof title === "number" ? String(title) : "Untitled";
}

/** Changes only the title's value, so comments and spacing stay. */
export function withTitle(projectYaml: string, title: string): string {
  const value = stringify(title.replaceAll(/\s+/g, " "), { lineWidth: 0 }).trimEnd();
  const node = parseDocument(projectYaml).get("title", true);
  if (!isScalar(node) || !node.range) return `${projectYaml.replace(/[^\n]$/, "$&\n")}title: ${value}\n`;
  const [from, end] = node.range;
  const to = from + projectYaml.slice(from, end).trimEnd().length;
  return applyEdits(projectYaml, [{ from, to, insert: projectYaml[from - 1] === ":" ? ` ${value}` : value }]);
}

/** Each new project gets an id of its own, so that two games from one template never share saves. */
export function withOwnId(projectYaml: string): string {
  return projectYaml
    .replace(/^id:.*\n/m, "")
    .replace(/^title:.*\n(?: .*\n)*/m, (title) => `${title}id: game-${newId().slice(0, 8)}\n`);
}

/** "The Last Ferry" gives "the-last-ferry". */
export function fileNameFor(title: string): string {
  return (
    title
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 80) ?? "story"
  );
}
