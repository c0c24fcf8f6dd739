import { contentOf, fileNameFor, projectToZip, type ProjectContent } from "#workspace";
import { countOf, download, toast } from "../kit/index.ts";
import { getProject, getSnapshot } from "../state/index.ts";

export function reportLeftOut({ leftOut = [] }: ProjectContent, what: string): void {
  if (leftOut.length === 0) return;
  const named = leftOut.slice(0, 5).join(", ") + (leftOut.length > 5 ? "…" : ".");
  toast(`${what} leaves out ${countOf(leftOut.length, "file")}: ${named}`, { tone: "error" });
}

export async function downloadContent(content: ProjectContent, title: string): Promise<void> {
  download(`${fileNameFor(title)}-project.zip`, await projectToZip(content));
  reportLeftOut(content, "The copy");
}

/** It has the text as it is on screen, saved or not. */
export async function downloadProject(): Promise<void> {
  await downloadContent(await contentOf(getProject().workspace), getSnapshot().declarations.settings.title);
}
