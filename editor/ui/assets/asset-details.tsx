import { FileText, Pencil, Trash2, Upload } from "lucide-react";
import { useState, type ReactNode } from "react";
import { isScoreFile } from "#schemas";
import { Button, Column, IconButton, KindIcon, VirtualList, attempt } from "../kit/index.ts";
import { canEdit, getSnapshot, reveal, useAssetFileUrl } from "../state/index.ts";
import { askToDelete, chooseFileFor } from "./actions.ts";
import styles from "./assets.module.css";
import type { Asset, Use } from "./catalogue.ts";
import { Thumbnail } from "./thumbnail.tsx";
import { describeUsage } from "./usage.ts";

function UseLabel({ use }: { use: Use }): ReactNode {
  const snapshot = getSnapshot();
  const node = "node" in use ? snapshot.nodes.get(use.node) : undefined;
  const line = "node" in use ? (snapshot.placeOf(use.node)?.line ?? 1) + use.at : use.line;
  return (
    <>
      {node && <KindIcon kind={node.kind} />}
      <span className={styles.name}>{"file" in use ? use.file : node?.name}</span>
      <span className={styles.quiet}>line {line}</span>
    </>
  );
}

function Player({ asset }: { asset: Asset }): ReactNode {
  const url = useAssetFileUrl(asset.file);
  const [broken, setBroken] = useState<string>();
  if (url && url === broken) return <p role="alert">This browser cannot play the file.</p>;
  return (
    <audio
      controls
      controlsList="nodownload noplaybackrate"
      src={url}
      aria-label={asset.name}
      onError={() => setBroken(url)}
    />
  );
}

export function AssetDetails({ asset, onRename }: { asset: Asset; onRename: () => void }): ReactNode {
  const [active, setActive] = useState(-1);
  const { file, uses } = asset;
  const isScore = file !== undefined && isScoreFile(file);
  return (
    <Column className={styles.details} role="group" aria-label="Chosen asset">
      <div className={styles.about}>
        {file && asset.medium === "audio" && !isScore ? (
          <Player asset={asset} />
        ) : (
          <Thumbnail asset={asset} />
        )}
        <div>
          <h2>{asset.name}</h2>
          <p className={styles.quiet}>{file ?? "No file has this name yet, so the game plays without it."}</p>
        </div>
        <div className={styles.actions}>
          {isScore ? (
            <Button icon={FileText} onClick={() => reveal({ file, line: 1 }, "assets", { focus: true })}>
              Edit as text
            </Button>
          ) : (
            <Button disabled={!canEdit()} icon={Upload} onClick={() => attempt(() => chooseFileFor(asset))}>
              {file ? "Replace…" : "Choose a file…"}
            </Button>
          )}
          {file && (
            <IconButton
              disabled={!canEdit()}
              icon={Pencil}
              label="Rename or move"
              shortcut="F2"
              onClick={onRename}
            />
          )}
          {file && (
            <IconButton
              disabled={!canEdit()}
              icon={Trash2}
              label="Delete"
              onClick={() => attempt(() => askToDelete(asset))}
            />
          )}
        </div>
        <h3 className={styles.quiet}>{describeUsage(asset)}</h3>
      </div>
      {uses.length > 0 && (
        <VirtualList
          role="listbox"
          label="Uses"
          count={uses.length}
          rowHeight={26}
          active={active}
          onActive={setActive}
          onOpen={(index, by) => reveal(uses[index]!, "assets", { focus: by === "keyboard" })}
          row={(index) => ({ children: <UseLabel use={uses[index]!} /> })}
        />
      )}
    </Column>
  );
}
