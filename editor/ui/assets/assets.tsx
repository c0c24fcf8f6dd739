import { Images, Upload } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { foldName } from "#schemas";
import {
  Button,
  Column,
  DropZone,
  EmptyState,
  Progress,
  Segmented,
  Select,
  Spacer,
  TextInput,
  Toolbar,
  attempt,
  chooseFiles,
  countOf,
  toast,
} from "../kit/index.ts";
import { canEdit } from "../state/index.ts";
import { extensionsOf, place, store } from "./actions.ts";
import { AssetDetails } from "./asset-details.tsx";
import { AssetGrid } from "./asset-grid.tsx";
import styles from "./assets.module.css";
import { FOLDERS, idOf, type Asset } from "./catalogue.ts";
import { askToRename } from "./rename-dialog.tsx";
import { useCatalogue } from "./use-catalogue.ts";

const FOLDER_CHOICES = [
  { value: "", label: "Every kind" },
  ...FOLDERS.map(({ id, title }) => ({ value: id, label: title })),
];

const STATES = {
  all: { label: "All", holds: () => true, none: "No art or sound yet" },
  missing: { label: "Missing", holds: (asset: Asset) => !asset.file, none: "Nothing is missing" },
  unused: { label: "Unused", holds: (asset: Asset) => asset.isUnused, none: "Everything is used" },
};

type State = keyof typeof STATES;

export function Assets(): ReactNode {
  const assets = useCatalogue();
  const [folder, setFolder] = useState("");
  const [state, setState] = useState<State>("all");
  const [filter, setFilter] = useState("");
  const [chosenId, setChosenId] = useState<string>();
  const [progress, setProgress] = useState<number>();
  const isCancelled = useRef(false);

  const matching = assets.filter(
    (asset) => (!folder || asset.folder === folder) && asset.key.includes(foldName(filter.trim())),
  );
  const shown = matching.filter(STATES[state].holds);
  const chosen =
    shown.find((asset) => idOf(asset) === chosenId) ?? shown.find(({ key }) => key === chosenId) ?? shown[0];
  const states = Object.entries(STATES).map(([value, { label, holds }]) => ({
    value: value as State,
    label: `${label} ${matching.filter(holds).length}`,
  }));

  function onProgress(done: number): boolean {
    setProgress(done);
    return !isCancelled.current;
  }

  async function add(files: File[], paths: string[] = []): Promise<void> {
    isCancelled.current = false;
    const written = await store(await place(files, paths, assets, folder), { onProgress });
    setProgress(undefined);
    if (written.length === 0) return;
    setChosenId(written[0]);
    toast(`Added ${written.length === 1 ? written[0] : countOf(written.length, "file")}.`, {
      tone: "success",
    });
  }

  const rename = (): void => attempt(async () => setChosenId((await askToRename(chosen!)) ?? chosenId));
  const browse = (): void =>
    attempt(async () => add(await chooseFiles({ accept: extensionsOf(), multiple: true })));

  return (
    <DropZone
      hint="Drop pictures, sounds or whole folders"
      onFiles={(files, paths) => attempt(() => add(files, paths))}
    >
      <Column>
        <Toolbar label="Assets" className={styles.bar}>
          <Select aria-label="Kind" value={folder} options={FOLDER_CHOICES} onChange={setFolder} />
          <Segmented label="Show" value={state} options={states} onChange={setState} />
          <TextInput
            type="search"
            aria-label="Filter by name"
            placeholder="Filter"
            value={filter}
            onChange={setFilter}
          />
          <Spacer />
          <Button disabled={!canEdit()} icon={Upload} onClick={browse}>
            Add files
          </Button>
        </Toolbar>
        {progress !== undefined && (
          <div className={styles.about}>
            <Progress label="Adding files" value={progress} onCancel={() => (isCancelled.current = true)} />
          </div>
        )}
        {chosen ? (
          <div className={styles.body}>
            <AssetGrid
              assets={shown}
              chosen={chosen}
              onChoose={(asset) => setChosenId(idOf(asset))}
              onRename={rename}
            />
            <AssetDetails key={idOf(chosen)} asset={chosen} onRename={rename} />
          </div>
        ) : (
          <EmptyState
            icon={Images}
            title={filter ? "Nothing has that name" : STATES[state].none}
            action={
              <Button
                variant={assets.length === 0 ? "primary" : "default"}
                disabled={!canEdit()}
                onClick={browse}
              >
                Choose files
              </Button>
            }
          >
            Drop backgrounds, character art, music and sounds here. A script names each one by its file name.
          </EmptyState>
        )}
      </Column>
    </DropZone>
  );
}
