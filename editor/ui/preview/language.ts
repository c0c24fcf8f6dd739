import isEqual from "fast-deep-equal";
import { create } from "zustand";
import { PSEUDO_LANGUAGE, localise, pseudoTranslation } from "#schemas";
import type { Program, Translation } from "#schemas";
import { getProject, getSnapshot } from "../state/index.ts";

interface PreviewLanguage {
  /** Without one, the preview shows the source. */
  language?: string;
  translation?: Translation;
}

export const usePreviewLanguage = create<PreviewLanguage>(() => ({}));

let shown: (PreviewLanguage & { source: Program; program: Program }) | undefined;
let stopFollowing: (() => void) | undefined;

/** The story in the language that the preview is set to. */
export function previewProgram(): Program {
  const { language, translation } = usePreviewLanguage.getState();
  const source = getSnapshot().program;
  if (shown?.source !== source || shown.language !== language || shown.translation !== translation) {
    const program = localise(source, language === PSEUDO_LANGUAGE ? pseudoTranslation(source) : translation);
    shown = { source, language, translation, program };
  }
  return shown.program;
}

/** Calls back whenever `previewProgram` may have changed. */
export function onPreviewProgram(listener: () => void): () => void {
  const stops = [getProject().pipeline.subscribe(listener), usePreviewLanguage.subscribe(listener)];
  return () => stops.forEach((stop) => stop());
}

/** The worker's answer is a copy. Taking back the parts that are as before keeps the preview's patch small. */
function keepUnchanged(fresh: Translation, earlier: Translation | undefined): Translation {
  for (const [id, texts] of Object.entries(earlier?.nodes ?? {})) {
    if (isEqual(texts, fresh.nodes[id])) fresh.nodes[id] = texts;
  }
  return earlier && isEqual(fresh.labels, earlier.labels) ? { ...fresh, labels: earlier.labels } : fresh;
}

export function showInPreview(language: string | undefined): void {
  stopFollowing?.();
  stopFollowing = undefined;
  if (language === undefined || language === PSEUDO_LANGUAGE)
    return usePreviewLanguage.setState({ language, translation: undefined });

  const { pipeline } = getProject();
  const update = async (afresh: boolean): Promise<void> => {
    const answer = await pipeline.ask("translation", { language, afresh });
    if (!answer || stopFollowing !== stop) return;
    if (!answer.translation) return showInPreview(undefined);
    const translation = keepUnchanged(answer.translation, usePreviewLanguage.getState().translation);
    usePreviewLanguage.setState({ language, translation });
  };
  const stop = pipeline.subscribe(() => void update(false));
  stopFollowing = stop;
  void update(true);
}
