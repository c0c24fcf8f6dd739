import { useState, type ReactNode } from "react";
import { Field, FormDialog, Select, TextInput, countOf, messageOf, showDialog } from "../kit/index.ts";
import { applyGesture, getProject } from "../state/index.ts";
import { assetFilesIn, catalogue, keyOf, settingsIn, type Asset } from "./catalogue.ts";
import { declareExpressions } from "./expressions.ts";
import { choicesFor } from "./folder-question.tsx";
import { moveAssets } from "./move.ts";
import { scriptableWords } from "./placing.ts";
import { destinationOf, planMoves, renameUses, usesFollow, type Destination } from "./plan-rename.ts";

function consequence(asset: Asset, to: Destination): string | undefined {
  if (asset.uses.length === 0) return undefined;
  const places = countOf(asset.uses.length, "place");
  const follow = usesFollow(asset, to) && asset.folder !== "voice";
  return follow
    ? `The name also changes in ${places}.`
    : `The story asks for it in ${places}, where it may then be missing.`;
}

function RenameDialog({ asset, close }: { asset: Asset; close: (to?: Destination) => void }): ReactNode {
  const now = destinationOf(asset.file!);
  const [folder, setFolder] = useState(now.folder);
  const [typed, setTyped] = useState(now.name);
  const [error, setError] = useState<string>();
  const to = { folder, name: scriptableWords(typed) };
  function submit(): void {
    try {
      planMoves(assetFilesIn(getProject().workspace.files()), asset, to);
      close(to);
    } catch (refusal) {
      setError(messageOf(refusal));
    }
  }
  return (
    <FormDialog
      title={`Rename or move ${now.name}`}
      action="Rename"
      canSubmit={to.name !== "" && (to.name !== now.name || folder !== now.folder)}
      onSubmit={submit}
      onClose={() => close()}
    >
      <Field label="Name" error={error} hint={consequence(asset, to)}>
        <TextInput value={typed} onChange={setTyped} onInput={() => setError(undefined)} />
      </Field>
      <Field label="Keep it in">
        <Select value={folder} options={choicesFor(asset.medium)} onChange={setFolder} />
      </Field>
    </FormDialog>
  );
}

/** Renames or moves a file as one undo step, and gives its new path. */
export async function askToRename(asset: Asset): Promise<string | undefined> {
  if (!asset.file) return undefined;
  const to = await showDialog<Destination>((close) => <RenameDialog asset={asset} close={close} />);
  if (!to) return undefined;
  const step = Symbol("rename");
  const moves = planMoves(assetFilesIn(getProject().workspace.files()), asset, to);
  await applyGesture(
    (current) => {
      const {
        snapshot: { program, nodes },
        files,
      } = current;
      // The story may have changed while the dialog was open.
      const fresh = catalogue({
        program,
        nodes: nodes.values(),
        files: [asset.file!],
        settings: settingsIn(files),
      }).find(({ file }) => file)!;
      return usesFollow(fresh, to) ? renameUses(current, fresh, to.name) : [];
    },
    { step, waits: false },
  );
  await moveAssets(moves, step);
  await declareExpressions(
    moves.map(({ newFile }) => keyOf(newFile)),
    step,
  );
  return moves.find(({ file }) => file === asset.file)?.newFile;
}
