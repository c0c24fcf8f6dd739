import type { RenameKind } from "#edits";
import { CAST_FILE, PROJECT_FILE, foldName, type NameUse } from "#schemas";
import { confirm, countOf } from "../kit/index.ts";
import { getProject, getSnapshot } from "../state/index.ts";
import { inOneStep } from "./controls/apply.ts";
import { changeYaml, setYaml } from "./controls/yaml-file.ts";
import styles from "./forms.module.css";

const MOST_LISTED = 8;

/** The scene that holds a use, or else its file. */
function placeName({ file, from }: NameUse): string {
  const { chapters, nodes } = getSnapshot();
  const chapter = chapters.find((candidate) => candidate.file === file);
  const id = chapter?.nodes[chapter.starts.findLastIndex((start) => start <= from)];
  return nodes.get(id ?? "")?.name ?? file;
}

function remove(kind: Extract<RenameKind, "variable" | "stat" | "character">, name: string): void {
  if (kind === "character") setYaml(CAST_FILE, [name], undefined);
  else setYaml(PROJECT_FILE, [`${kind}s`, name], undefined);
  if (kind !== "stat") return;
  const ownStarts = Array.from(getSnapshot().declarations.cast.values(), ({ id }) => ({
    path: [id, "stats", name],
    value: undefined,
  }));
  changeYaml(CAST_FILE, ...ownStarts);
}

/** Says where the thing is used before it goes. The lines that use it stay, and are listed as problems. */
export async function askToDelete(
  kind: Extract<RenameKind, "variable" | "stat" | "character">,
  name: string,
): Promise<void> {
  const found = await getProject().pipeline.ask("findUses", { kind, id: foldName(name) });
  const uses = found.filter(({ use }) => use !== "declare");
  const counts = new Map<string, number>();
  for (const place of uses.map(placeName)) counts.set(place, (counts.get(place) ?? 0) + 1);
  const message =
    uses.length === 0 ? (
      "Nothing uses it."
    ) : (
      <>
        It is used {countOf(uses.length, "time")}. Those lines stay, and are listed as problems until you
        change them.
        <ul className={styles.uses}>
          {[...counts]
            .sort((a, b) => b[1] - a[1])
            .slice(0, MOST_LISTED)
            .map(([place, count]) => (
              <li key={place}>
                {place} {count > 1 && `(${count})`}
              </li>
            ))}
          {counts.size > MOST_LISTED && <li>and {countOf(counts.size - MOST_LISTED, "other place")}</li>}
        </ul>
      </>
    );
  if (await confirm({ title: `Delete the ${kind} "${name}"?`, message, action: "Delete", danger: true })) {
    inOneStep(() => remove(kind, name));
  }
}
