import { fileNameFor } from "#workspace";
import type { Diagnostic } from "#schemas";
import { download, toast, whileWorking } from "../kit/index.ts";
import { getProject, getTarget, whenCurrent } from "../state/index.ts";
import { packBuild } from "./pack-build.ts";
import { showRefusal } from "./refusal.tsx";

/** Which of a build's files to download: the game, or those that come with it for developers. */
type Share = "game" | "extras";

const errorsIn = (diagnostics: Diagnostic[]): Diagnostic[] =>
  diagnostics.filter(({ severity }) => severity === "error");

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
  const result = await whileWorking(
    { title: "Exporting the game", label: "Packing the story and its assets" },
    (signal) => build(target, name.filter(Boolean).join("-"), share, language, signal),
  );
  if (!result) return;
  if (Array.isArray(result)) return showRefusal(result);
  download(result.name, result);
  const next =
    target === "web" ? " Upload it to itch.io as an HTML game, or unzip it and open index.html." : "";
  toast(`Exported ${result.name}.${next}`, { tone: "success" });
}
