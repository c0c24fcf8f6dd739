import type { ReactNode } from "react";
import { REPORT_FILE, excerptOf } from "#importing";
import type { ImportResult } from "#importing";
import { Button, Dialog, countOf, formatNumber, showDialog, whileWorking } from "../kit/index.ts";
import styles from "./import.module.css";

const MOST_LISTED = 200;

interface Wording {
  action: string;
  hint?: string;
}

interface ReportProps extends Wording {
  result: ImportResult;
  close: (isAccepted?: boolean) => void;
}

function Report({ result, action, hint, close }: ReportProps): ReactNode {
  const { title, format, scenes, unconverted, notes } = result;
  const footer = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button variant="primary" autoFocus onClick={() => close(true)}>
        {action}
      </Button>
    </>
  );
  const description = `${countOf(scenes, "scene")} from ${format}. ${hint ?? ""}`;
  return (
    <Dialog
      title={`Import "${title}"`}
      description={description}
      width={600}
      footer={footer}
      onClose={() => close()}
    >
      {unconverted.length === 0 && notes.length === 0 && <p>Everything was converted.</p>}
      {unconverted.length > 0 && (
        <p>
          <strong>{countOf(unconverted.length, "part")} could not be converted.</strong> Each stays in its
          script as a comment, and is listed under Problems and in {REPORT_FILE}.
        </p>
      )}
      {unconverted.length + notes.length > 0 && (
        <ul className={styles.list} aria-label="Report" tabIndex={0}>
          {notes.slice(0, MOST_LISTED).map((note, index) => (
            <li key={`note ${index}`}>{note}</li>
          ))}
          {unconverted.slice(0, MOST_LISTED).map((item, index) => (
            <li key={index}>
              <code>{excerptOf(item)}</code>
              <small>
                {item.origin.file ? `${item.origin.file}:${item.origin.line}` : `${item.file}:${item.line}`}
              </small>
            </li>
          ))}
          {unconverted.length > MOST_LISTED && (
            <li>And {formatNumber(unconverted.length - MOST_LISTED)} more.</li>
          )}
        </ul>
      )}
    </Dialog>
  );
}

/** Gives whether the writer wants the import. */
export async function showReport(result: ImportResult, wording: Wording): Promise<boolean> {
  return (
    (await showDialog<boolean>((close) => <Report result={result} close={close} {...wording} />)) ?? false
  );
}

/** Gives undefined if the writer cancels. */
export function whileConverting(
  convert: (signal: AbortSignal) => Promise<ImportResult>,
): Promise<ImportResult | undefined> {
  return whileWorking({ title: "Importing", label: "Converting the story" }, convert);
}
