import { useEffect, useMemo, useState } from "react";
import { attempt } from "../kit/index.ts";
import { getProject, useFiles, useSnapshot } from "../state/index.ts";
import { assetFilesIn, catalogue, settingsIn, type Asset } from "./catalogue.ts";

declare module "#pipeline" {
  interface Jobs {
    /** The asset files that an export leaves out. */
    unusedFiles(args: undefined): string[];
  }
}

/** A game also shows art that no line names, so only the export's own rule can say what is unused. */
function useUnusedFiles(): ReadonlySet<string> {
  const [unused, setUnused] = useState<ReadonlySet<string>>(new Set());
  const compiled = useSnapshot(({ version, program }) => [version, program]);
  useEffect(() => {
    attempt(async () => setUnused(new Set(await getProject().pipeline.ask("unusedFiles", undefined))));
  }, [compiled]);
  return unused;
}

export function useCatalogue(): Asset[] {
  const files = useFiles(assetFilesIn);
  const settings = useFiles(settingsIn);
  const unused = useUnusedFiles();
  const { nodes, program } = useSnapshot((snapshot) => ({
    nodes: snapshot.nodes,
    program: snapshot.program,
  }));
  return useMemo(
    () => catalogue({ program, files, nodes: nodes.values(), settings, unused }),
    [program, files, nodes, settings, unused],
  );
}
