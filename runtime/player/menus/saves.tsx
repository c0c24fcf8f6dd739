import { NUMBERED_SLOTS, SAVE_SIZE_LIMIT, type AutomaticSlot, type Slot } from "#game";
import { FileDown, FileUp } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { usePlayer, useSaving, useWords } from "../context.ts";
import { longGamePart } from "../extensions.ts";
import { download } from "./download.ts";
import { SlotCard } from "./slot-card.tsx";

const SLOT_NAMES = { auto: "autosave", earlier: "earlierAutosave", quick: "quickSave" } as const;

function SlotGrid({ mode }: { mode: "save" | "load" }): ReactNode {
  const { title } = usePlayer().state.program;
  const saving = useSaving();
  const words = useWords();
  const [slots, setSlots] = useState(() => saving.slots.list());

  const labelOf = ({ name }: Slot): string => {
    if (NUMBERED_SLOTS.includes(name)) return words("slot", { number: name });
    const [kind, number = ""] = name.split("-") as [AutomaticSlot, string?];
    return `${words(SLOT_NAMES[kind])} ${number}`.trim();
  };
  const change = (action: () => void): void => {
    action();
    setSlots(saving.slots.list());
  };
  return (
    <ul className="cards slots" data-mode={mode}>
      {slots
        .filter((slot) => mode === "load" || NUMBERED_SLOTS.includes(slot.name))
        .map((slot) => (
          <SlotCard
            key={slot.name}
            slot={slot}
            label={labelOf(slot)}
            saving={mode === "save"}
            onUse={() =>
              mode === "save" ? change(() => saving.save(slot.name)) : saving.load(slot.text ?? "")
            }
            onExport={() => download(`${title} - ${labelOf(slot)}`, slot.text ?? "")}
            onDelete={() => change(() => saving.slots.remove(slot.name))}
          />
        ))}
    </ul>
  );
}

export function SaveScreen(): ReactNode {
  const { title } = usePlayer().state.program;
  const saving = useSaving();
  const words = useWords();
  return (
    <>
      <SlotGrid mode="save" />
      <button type="button" className="button" onClick={() => download(title, saving.capture() ?? "")}>
        <FileDown />
        {words("exportNow")}
      </button>
    </>
  );
}

export function LoadScreen(): ReactNode {
  const player = usePlayer();
  const saving = useSaving();
  const words = useWords();
  const picker = useRef<HTMLInputElement>(null);
  const [profileFile, setProfileFile] = useState<string>();
  const importFile = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    input.value = "";
    if (!file) return;
    if (file.size > SAVE_SIZE_LIMIT) return player.notify({ key: "saveDamaged" });
    const text = await file.text();
    const isProfile = longGamePart?.isProfile(text) ?? false;
    setProfileFile(isProfile ? text : undefined);
    if (!isProfile) saving.load(text);
  };
  return (
    <>
      <SlotGrid mode="load" />
      <div className="file-actions">
        <button type="button" className="button" onClick={() => picker.current?.click()}>
          <FileUp />
          {words(longGamePart ? "importEither" : "import")}
        </button>
        {longGamePart && (
          <longGamePart.ProfileTools
            player={player}
            file={profileFile}
            icon={<FileDown />}
            onDone={() => setProfileFile(undefined)}
          />
        )}
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => void importFile(event.target)} />
    </>
  );
}
