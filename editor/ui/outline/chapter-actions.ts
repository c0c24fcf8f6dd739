import { addChapter, chapterFile, chapterName, chapterNameProblem, renameChapter } from "#edits";
import { foldName } from "#schemas";
import { confirm, countOf, prompt } from "../kit/index.ts";
import { applyGesture, getProject, getSnapshot, reveal, select, useSelection } from "../state/index.ts";

function problemWith(name: string, own?: string): string | undefined {
  return chapterNameProblem(getProject().workspace.files(), name, own);
}

/** A teammate may have taken the name since it was typed. */
function assertFree(name: string, own?: string): void {
  const problem = problemWith(name, own);
  if (problem) throw new Error(problem);
}

export async function askToAddChapter(): Promise<void> {
  const name = await prompt({
    title: "New chapter",
    message: "A chapter is one script file, and one group on the map.",
    label: "Name",
    action: "Add chapter",
    validate: problemWith,
  });
  if (name === undefined) return;
  await applyGesture(({ snapshot }) => {
    assertFree(name);
    return addChapter(name, snapshot.nodes);
  });
  reveal({ file: chapterFile(name), line: 1 }, "chapters");
}

export async function askToRenameChapter(file: string): Promise<void> {
  const name = await prompt({
    title: "Rename chapter",
    label: "Name",
    value: chapterName(file),
    action: "Rename",
    validate: (answer) => problemWith(answer, file),
  });
  if (name === undefined) return;
  const selection = useSelection.getState();
  await applyGesture(({ files }) => {
    assertFree(name, file);
    return renameChapter(files, file, name);
  });
  if (selection.file === file) select({ file: chapterFile(name), line: selection.line }, "chapters");
}

function describeLoss(file: string): string {
  const { chapters, nodes, declarations } = getSnapshot();
  const inside = new Set(chapters.find((chapter) => chapter.file === file)?.nodes);
  let words = 0;
  const callers: string[] = [];
  for (const node of nodes.values()) {
    if (inside.has(node.id)) words += node.words;
    else if (node.exits.some((exit) => inside.has(exit.target))) callers.push(node.name);
  }
  const sentences = [`It holds ${countOf(inside.size, "scene")} and ${countOf(words, "word")}.`];
  if (inside.has(foldName(declarations.settings.start))) sentences.push("The story starts in it.");
  if (callers.length > 0) {
    const named =
      callers.length > 5 ? [...callers.slice(0, 4), countOf(callers.length - 4, "other")] : callers;
    sentences.push(`It is reached from ${new Intl.ListFormat("en-GB").format(named)}.`);
  }
  return [...sentences, "Undo brings it back."].join(" ");
}

export async function askToDeleteChapter(file: string): Promise<void> {
  const title = `Delete the chapter "${chapterName(file)}"?`;
  if (!(await confirm({ title, message: describeLoss(file), action: "Delete", danger: true }))) return;
  await applyGesture(() => [{ kind: "remove", file }]);
  const first = getSnapshot().chapters[0];
  if (first && useSelection.getState().file === file) select({ file: first.file, line: 1 }, "chapters");
}
