import { addToProject, takenNames } from "#importing";
import { foldName } from "#schemas";
import { store } from "../assets/actions.ts";
import { applyGesture, getSnapshot, reveal, whenCurrent } from "../state/index.ts";
import { assetsOf } from "./convert.ts";
import type { ConvertStory, DroppedFiles } from "./convert.ts";
import { showReport, whileConverting } from "./report.tsx";

/** Adds a story to the open project as one undo step, once the writer has seen its report. */
export async function addStory(files: DroppedFiles, convert: ConvertStory): Promise<void> {
  const taken = await whenCurrent(({ snapshot }) => takenNames(snapshot));
  const result = await whileConverting((signal) => convert(files, taken, signal));
  if (!result) return;
  const hint = `It joins this project as new chapters. To play it, jump to "${result.start}".`;
  if (!(await showReport(result, { action: "Add to the project", hint }))) return;
  const step = Symbol("import");
  await applyGesture(
    async (current) => {
      // A teammate may have taken a name meanwhile.
      const now = takenNames(current.snapshot);
      const { texts } = JSON.stringify(now) === JSON.stringify(taken) ? result : await convert(files, now);
      return addToProject(current.files, texts);
    },
    { step },
  );
  const node = foldName(result.start);
  if (getSnapshot().nodes.has(node)) reveal({ node }, "import");
  await store(
    Array.from(assetsOf(result, files), ([path, content]) => ({ path, content })),
    { step },
  );
}
