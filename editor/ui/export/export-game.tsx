import { fileNameFor } from "#workspace";
import { useEffect, useState, type ReactNode } from "react";
import type { Diagnostic } from "#schemas";
import { Dialog, Progress, download, showDialog, toast } from "../kit/index.ts";
import { getProject, getTarget, whenCurrent } from "../state/index.ts";
import { packBuild } from "./pack-build.ts";
import { showRefusal } from "./refusal.tsx";

/** Which of a build's files to download: the game, or those that come with it for developers. */
type Share = "game" | "extras";

const QUIET_MS = 600;

const errorsIn = (diagnostics: Diagnostic[]): Diagnostic[] =>
  diagnostics.filter(({ severity }) => severity === "error");

function Exporting({
  work,
  close,
}: {
  work: Promise<unknown>;
  close: (cancelled: boolean) => void;
}): ReactNode {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), QUIET_MS);
    const done = (): void => close(false);
    work.then(done, done);
    return () => clearTimeout(timer);
  }, [work, close]);
  return (
    isSlow && (
      <Dialog title="Exporting the game" onClose={() => close(true)}>
        <Progress label="Packing the story and its assets" onCancel={() => close(true)} />
      </Dialog>
    )
  );
}

async function build(
  target: string,
  name: string,
  share: Share,
  language: string | undefined,
  signal: AbortSignal,
): Promise<File | Diagnostic[]> {
  const { pipeline } = getProject();
  signal.addEventListener("abort", () => void pipeline.ask("cancelBuild", undefined));
  const { files, game, diagnostics } = await pipeline.ask("build", { target, language });
  const errors = errorsIn(diagnostics);
  const wanted = [...files].filter(([path]) => game === undefined || (path === game) === (share === "game"));
  return errors.length > 0 ? errors : packBuild(new Map(wanted), name, signal);
}

export async function exportGame(
  target = getTarget(),
  language?: string,
  share: Share = "game",
): Promise<void> {
  const { declarations } = await whenCurrent(({ snapshot }) => snapshot);
  const name = [fileNameFor(declarations.settings.title), target !== getTarget() && target, language];
  const stop = new AbortController();
  const work = build(target, name.filter(Boolean).join("-"), share, language, stop.signal);
  const isCancelled = await showDialog<boolean>((close) => <Exporting work={work} close={close} />);
  if (isCancelled) return stop.abort();
  const result = await work;
  if (Array.isArray(result)) return showRefusal(result);
  download(result.name, result);
  const next =
    target === "web" ? " Upload it to itch.io as an HTML game, or unzip it and open index.html." : "";
  toast(`Exported ${result.name}.${next}`, { tone: "success" });
}
