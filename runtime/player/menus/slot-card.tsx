import { lookOf, resumeSave, sceneOf, type Slot } from "#game";
import type { SaveData } from "#schemas";
import { FileDown, Trash2 } from "lucide-react";
import { useMemo, useRef, useState, type ReactNode } from "react";
import { usePlayer, usePlayerState, useWords } from "../context.ts";
import { Miniature } from "./miniature.tsx";

interface SlotCardProps {
  slot: Slot;
  label: string;
  saving: boolean;
  onUse: () => void;
  onExport: () => void;
  onDelete: () => void;
}

function Summary({ slot: { save, refusal } }: { slot: Slot }): ReactNode {
  const language = usePlayerState((state) => state.program.language);
  const words = useWords();
  if (refusal) return <span className="slot-line">{words(refusal.key, refusal.values)}</span>;
  if (!save) return <span className="slot-line">{words("emptySlot")}</span>;
  return (
    <>
      <time>
        {new Date(save.savedAt).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" })}
      </time>
      <span className="slot-line" dir="auto">
        {save.caption}
      </span>
    </>
  );
}

/** Shows the stage as loading would set it, since the story may have changed after the save. */
function Thumbnail({ save }: { save: SaveData }): ReactNode {
  const { story } = usePlayer();
  const { personas, pack } = usePlayerState((state) => state.preferences);
  const stage = useMemo(() => resumeSave(story, save)?.moment.stage ?? save.stage, [story, save]);
  return <Miniature scene={sceneOf(story.program, stage, lookOf(personas, pack))} />;
}

export function SlotCard({ slot, label, saving, onUse, onExport, onDelete }: SlotCardProps): ReactNode {
  const words = useWords();
  const [asking, setAsking] = useState<"confirmDelete" | "confirmReplace">();
  const used = slot.text !== undefined;
  const face = useRef<HTMLButtonElement>(null);
  const stopAsking = (): void => {
    setAsking(undefined);
    face.current?.focus();
  };
  const confirm = (): void => {
    stopAsking();
    if (asking === "confirmDelete") onDelete();
    else onUse();
  };
  return (
    <li className="card slot" data-empty={used ? undefined : ""}>
      <button
        ref={face}
        type="button"
        className="card-face"
        disabled={!saving && !used}
        onClick={saving && used ? () => setAsking("confirmReplace") : onUse}
      >
        {slot.save ? <Thumbnail save={slot.save} /> : <span className="miniature" />}
        <span className="card-text">
          <strong>{label}</strong>
          <Summary slot={slot} />
        </span>
      </button>
      {used && (
        <span className="slot-tools">
          <button
            type="button"
            className="icon-button"
            title={`${words("export")}: ${label}`}
            onClick={onExport}
          >
            <FileDown />
          </button>
          <button
            type="button"
            className="icon-button"
            title={`${words("delete")}: ${label}`}
            onClick={() => setAsking("confirmDelete")}
          >
            <Trash2 />
          </button>
        </span>
      )}
      {asking && (
        <span className="slot-question" role="group" aria-label={label}>
          <button type="button" className="button primary" onClick={confirm}>
            {words(asking)}
          </button>
          <button type="button" className="button" autoFocus onClick={stopAsking}>
            {words("cancel")}
          </button>
        </span>
      )}
    </li>
  );
}
