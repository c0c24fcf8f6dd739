import { isScalar, parseDocument, stringify } from "yaml";
import { applyEdits } from "#schemas";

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
