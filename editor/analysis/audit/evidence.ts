import type { Compilation } from "#compiler";
import type { Diagnostic } from "#schemas";

/** What the text itself shows of how finished a node is. */
export interface Evidence {
  words: number;
  /** What keeps it from being done, in a writer's words. */
  faults: string[];
}

// Capitals only, because "todo" is also a word of Spanish.
const TODO = /\b(TODO|TBD|FIXME|XXX)\b|^[ \t]*\/\/\s*[Tt]o-?do\b/m;
const PLACEHOLDER = /lorem ipsum|[[(<]placeholder\b|^\s*(\S+: )?placeholder\W*$/im;

function faultOf({ severity, code }: Diagnostic): string | undefined {
  if (severity === "error") return "an error";
  return code === "missing-asset" ? "missing art or sound" : undefined;
}

/** By node id. */
export function gatherEvidence(
  { chapters, nodes, diagnostics }: Pick<Compilation, "chapters" | "nodes" | "diagnostics">,
  texts: ReadonlyMap<string, string>,
): Map<string, Evidence> {
  const evidence = new Map<string, Evidence>();
  for (const { file, nodes: ids, starts, ends } of chapters) {
    for (const [index, id] of ids.entries()) {
      const source = texts.get(file)?.slice(starts[index], ends[index]) ?? "";
      const { words, exits, options } = nodes.get(id)!;
      const faults: string[] = [];
      if (TODO.test(source)) faults.push("a TODO");
      if (PLACEHOLDER.test(source)) faults.push("placeholder text");
      if (
        words + exits.length + options.length === 0 &&
        !/^\s*@(set|puzzle|show|background|music)\b/im.test(source)
      )
        faults.push("no text");
      evidence.set(id, { words, faults });
    }
  }
  for (const diagnostic of diagnostics) {
    const fault = faultOf(diagnostic);
    const faults = evidence.get(diagnostic.node ?? "")?.faults;
    if (fault && faults && !faults.includes(fault)) faults.push(fault);
  }
  return evidence;
}
