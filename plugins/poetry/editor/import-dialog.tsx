import { useEffect, useState, type ReactNode } from "react";
import {
  Button,
  Checkbox,
  Dialog,
  Field,
  Progress,
  Select,
  countOf,
  formatNumber,
  getProject,
  messageOf,
  showDialog,
  toast,
  useFiles,
} from "#ui";
import { packOf } from "../lexicon/files.ts";
import { readIncoming } from "../transfer/incoming.ts";
import type { Incoming } from "../transfer/incoming.ts";
import { defaultPack, describePlan, planImport } from "../transfer/plan-import.ts";
import type { ImportPlan } from "../transfer/plan-import.ts";
import { MAX_IMPORT_BYTES, TOO_LARGE } from "../transfer/read-source.ts";
import styles from "./import-dialog.module.css";
import { getLexicon, useLexicon } from "./use-lexicon.ts";

const MOST_LISTED = 300;

function Listing({
  label,
  headings,
  rows,
}: {
  label: string;
  headings: string[];
  rows: string[][];
}): ReactNode {
  if (rows.length === 0) return null;
  return (
    <div className={styles.listing} role="region" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, MOST_LISTED).map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > MOST_LISTED && <p>And {formatNumber(rows.length - MOST_LISTED)} more.</p>}
    </div>
  );
}

function changeRows({ added, updated }: ImportPlan): string[][] {
  return [
    ...updated.flatMap(({ text, file, cells }) =>
      cells.map(({ column, from, to }) => [
        text,
        packOf(file),
        `${column}: ${from || "empty"} → ${to || "empty"}`,
      ]),
    ),
    ...added.map(({ text, file }) => [text, packOf(file), "new word"]),
  ];
}

interface ImportProps {
  name: string;
  incoming: Incoming;
  firstPack: string;
  close: () => void;
}

function ImportDialog({ name, incoming, firstPack, close }: ImportProps): ReactNode {
  const lexicon = useLexicon();
  const [files] = useFiles((all) => [all]);
  const [pack, setPack] = useState(firstPack);
  const [clearEmpty, setClearEmpty] = useState(false);
  const [result, setResult] = useState<{ inputs: unknown[]; plan?: ImportPlan; cause?: string }>();
  useEffect(() => {
    let isWanted = true;
    const inputs = [files, pack, clearEmpty];
    planImport(incoming, lexicon, files!, { pack, clearEmpty }).then(
      (plan) => isWanted && setResult({ inputs, plan }),
      (error) => isWanted && setResult({ inputs, cause: messageOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [incoming, lexicon, files, pack, clearEmpty]);

  // A plan's ranges hold only for the very text that it was made from.
  const isCurrent = [files, pack, clearEmpty].every((input, index) => input === result?.inputs[index]);
  const plan = result?.plan;
  function finish(): void {
    getProject().workspace.apply(plan!.changes);
    toast(`Imported ${name}: ${describePlan(plan!)}.`, { tone: "success" });
    close();
  }
  const footer = (
    <>
      <Button onClick={close}>Cancel</Button>
      <Button variant="primary" disabled={!isCurrent || !plan?.changes.length} onClick={finish}>
        Import
      </Button>
    </>
  );
  const packs = lexicon.sheets.map(({ file }) => ({ value: packOf(file), label: packOf(file) }));
  const summary = plan ? `${describePlan(plan)}.` : result?.cause;
  return (
    <Dialog title={`Import ${name}`} description={summary} width={600} onClose={close} footer={footer}>
      <div className={styles.body}>
        {!result && <Progress label="Comparing with the project's words" />}
        {plan && <Listing label="Changes" headings={["Word", "Pack", "Change"]} rows={changeRows(plan)} />}
        {incoming.ignored.length > 0 && (
          <p>Left out, as the project has no such tag or column: {incoming.ignored.join(", ")}.</p>
        )}
        {plan && plan.added.length > 0 && (
          <Field label="Pack for new words that name none">
            <Select value={pack} options={packs} onChange={setPack} />
          </Field>
        )}
        {plan && (plan.kept > 0 || clearEmpty) && (
          <Checkbox
            label="Clear a value where the file's cell is empty"
            checked={clearEmpty}
            onChange={setClearEmpty}
          />
        )}
      </div>
    </Dialog>
  );
}

/** Shows what a file would change, or why it cannot be imported. */
export async function showImport(file: File, pack?: string): Promise<void> {
  if (file.size > MAX_IMPORT_BYTES) throw new Error(`${file.name} cannot be imported. ${TOO_LARGE}`);
  const incoming = await readIncoming(file.name, new Uint8Array(await file.arrayBuffer()), getLexicon().tags);
  const rows = incoming.problems.map(({ place, message }) => [place || "the file", message]);
  const firstPack = pack ?? defaultPack(getLexicon());
  await showDialog((close) =>
    rows.length === 0 ? (
      <ImportDialog name={file.name} incoming={incoming} firstPack={firstPack} close={() => close()} />
    ) : (
      <Dialog
        title={`${file.name} cannot be imported`}
        description={`It has ${countOf(rows.length, "problem")}. Nothing was changed.`}
        width={600}
        onClose={() => close()}
        footer={<Button onClick={() => close()}>OK</Button>}
      >
        <Listing label="Problems" headings={["Where", "What is wrong"]} rows={rows} />
      </Dialog>
    ),
  );
}
