import { TextSearch } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { chapterName, type Named } from "#edits";
import { isScriptFile, type NameUse } from "#schemas";
import { Badge, EmptyState, VirtualList, attempt, countOf } from "../kit/index.ts";
import { getProject, useSnapshot } from "../state/index.ts";
import { displayName, revealUse, useListedName } from "./names.ts";
import styles from "./uses.module.css";

interface Found {
  named: Named;
  uses: NameUse[];
  /** The texts that the offsets belong to. */
  texts: ReadonlyMap<string, string>;
}

const TYPING_PAUSE = 200;
const SHOWN_BEFORE = 40;
const SHOWN_AFTER = 160;
const BADGES = { declare: "declared", write: "changed", read: undefined };

/** The list follows the text. */
function useFound(named: Named | undefined): Found | undefined {
  const version = useSnapshot((snapshot) => snapshot.version);
  const [found, setFound] = useState<Found>();
  const isNew = found?.named !== named;
  useEffect(() => {
    if (!named) return undefined;
    const { pipeline, workspace } = getProject();
    let isWanted = true;
    const find = async (): Promise<void> => {
      const uses = await pipeline.ask("findUses", named);
      if (isWanted && pipeline.version === version) setFound({ named, uses, texts: workspace.files().texts });
    };
    const timer = setTimeout(() => attempt(find), isNew ? 0 : TYPING_PAUSE);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [named, version, isNew]);
  return isNew ? undefined : found;
}

function UseRow({ use: { file, from, to, use }, text }: { use: NameUse; text: string }): ReactNode {
  const before = text.slice(Math.max(0, from - SHOWN_BEFORE), from).split("\n");
  return (
    <>
      <span className={styles.excerpt}>
        {before.length === 1 && from > SHOWN_BEFORE && "…"}
        {before.at(-1)!.trimStart()}
        <mark>{text.slice(from, to)}</mark>
        {text.slice(to, to + SHOWN_AFTER).split("\n")[0]}
      </span>
      {BADGES[use] && <Badge>{BADGES[use]}</Badge>}
      <span className={styles.file}>{isScriptFile(file) ? chapterName(file) : file}</span>
    </>
  );
}

export function Uses(): ReactNode {
  const { named } = useListedName();
  const found = useFound(named);
  const [chosen, setChosen] = useState({ named, index: -1 });
  if (!named) {
    return (
      <EmptyState icon={TextSearch} title="Where a name is used">
        Put the caret on a scene, a variable or a character in the script, and press Shift+F12.
      </EmptyState>
    );
  }
  const uses = found?.uses ?? [];
  const name = `the ${named.kind} "${displayName(named)}"`;
  function show(index: number, focus = false): void {
    setChosen({ named, index });
    revealUse(uses[index]!, "uses", focus);
  }
  return (
    <div className={styles.uses}>
      <p role="status">{found ? `${countOf(uses.length, "use")} of ${name}` : "Looking…"}</p>
      <VirtualList
        role="listbox"
        label={`Uses of ${name}`}
        data-autofocus
        count={uses.length}
        rowHeight={26}
        active={chosen.named === named ? Math.min(chosen.index, uses.length - 1) : -1}
        onActive={show}
        onOpen={(index, by) => show(index, by === "keyboard")}
        row={(index) => ({
          children: <UseRow use={uses[index]!} text={found!.texts.get(uses[index]!.file)!} />,
        })}
      />
    </div>
  );
}
