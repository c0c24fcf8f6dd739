import { diffLines } from "diff";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { STRINGS_FILE } from "#schemas";
import type { RecoveredCopy } from "#schemas";
import { projectToZip } from "#workspace";
import { Button, Dialog, attempt, confirm, download, formatTime, showDialog } from "../kit/index.ts";
import { getProject } from "../state/index.ts";
import styles from "./notices.module.css";

/** The lines of the copy that the project lacks or, if comparing takes too long, all of them. */
function missingLines(file: string, text: string): string {
  const parts = diffLines(getProject().workspace.text(file) ?? "", text, {
    timeout: 300,
    ignoreNewlineAtEof: true,
  });
  return (
    parts
      ?.filter((part) => part.added)
      .map((part) => part.value)
      .join("\n") ?? text
  );
}

async function discard(copy: RecoveredCopy, close: () => void): Promise<void> {
  const message = "Text that is only in this copy will be gone for good.";
  if (
    !(await confirm({
      title: "Discard the recovered copy?",
      message,
      action: "Discard",
      danger: true,
      isFinal: true,
    }))
  )
    return;
  await getProject().workspace.discardCopy(copy.id);
  close();
}

function Review({ copy, close }: { copy: RecoveredCopy; close: () => void }): ReactNode {
  const save = async (): Promise<void> => download("recovered-text.zip", await projectToZip(copy));
  const footer = (
    <>
      <Button onClick={() => attempt(() => discard(copy, close))}>Discard…</Button>
      <Button variant="primary" icon={Download} autoFocus onClick={() => attempt(save)}>
        Download the whole files
      </Button>
    </>
  );
  // The editor keeps the ids of lines by itself, and they only repeat the scripts.
  const written = [...copy.texts].filter(([file]) => file !== STRINGS_FILE || copy.texts.size === 1);
  const description = `These lines are in the copy from ${formatTime(copy.time)}, and not in the project. Paste back what you want to keep.`;
  return (
    <Dialog title="Recovered text" description={description} width={720} onClose={close} footer={footer}>
      {written.map(([file, text]) => (
        <section key={file} className={styles.recovered}>
          <h3>{file}</h3>
          <pre tabIndex={0}>{missingLines(file, text) || "The project has every line of it."}</pre>
        </section>
      ))}
    </Dialog>
  );
}

export function reviewCopy(copy: RecoveredCopy): Promise<void> {
  return showDialog((close) => <Review copy={copy} close={() => close()} />);
}
