import "@fontsource/ia-writer-quattro/400.css";
import "@fontsource/ia-writer-quattro/400-italic.css";
import "@fontsource/ia-writer-quattro/700.css";
import { ChevronRight, FileText } from "lucide-react";
import { useLayoutEffect, useRef, type ReactNode } from "react";
import { chapterName } from "#edits";
import { isScriptFile } from "#schemas";
import { ContextMenu, EmptyState, KindIcon, Spacer, Toolbar } from "../kit/index.ts";
import { CommandButton } from "../shell/command-controls.tsx";
import { useFiles, useSelection, useSnapshot } from "../state/index.ts";
import { scriptMenu } from "./context-menu.ts";
import { createEditor } from "./create-editor.ts";
import { useWayBack } from "./names.ts";
import { FONT } from "./options.ts";
import styles from "./script.module.css";
import { SpellingMenu } from "./spelling/spelling-menu.tsx";

// Monaco measures the font once. If it cannot be loaded, the next in the list serves.
await document.fonts.load(`1em ${FONT}`).catch(() => []);

function Place({ file }: { file: string }): ReactNode {
  const id = useSelection(({ nodes }) => nodes[0] ?? "");
  const { name, kind } = useSnapshot(({ nodes }) => ({
    name: nodes.get(id)?.name,
    kind: nodes.get(id)?.kind,
  }));
  return (
    <span className={styles.place}>
      <span>{isScriptFile(file) ? chapterName(file) : file}</span>
      {kind && (
        <>
          <ChevronRight size={12} aria-hidden />
          <KindIcon kind={kind} />
          <strong>{name}</strong>
        </>
      )}
    </span>
  );
}

function NoFile({ file }: { file: string | undefined }): ReactNode {
  const cause = useFiles(({ unreadable }) => unreadable?.get(file ?? ""));
  return (
    <EmptyState icon={FileText} title={cause ? `${file} cannot be opened` : "No script is open"}>
      {cause ?? "Choose a scene on the map or in the outline to write in it."}
    </EmptyState>
  );
}

export function Script(): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const file = useSelection((selection) => selection.file);
  const exists = useFiles(({ texts }) => texts.has(file ?? ""));
  const canGoBack = useWayBack((places) => places.length > 0);
  useLayoutEffect(() => createEditor(host.current!), []);
  return (
    <div className={styles.script}>
      <Toolbar label="Script tools">
        {canGoBack && <CommandButton id="script.back" size="small" />}
        <Place file={file ?? "Script"} />
        <Spacer />
        {isScriptFile(file ?? "") && <SpellingMenu />}
      </Toolbar>
      <div className={styles.page}>
        <ContextMenu items={scriptMenu}>
          <div ref={host} className={styles.editor} />
        </ContextMenu>
        {!exists && <NoFile file={file} />}
      </div>
    </div>
  );
}
