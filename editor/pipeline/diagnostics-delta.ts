import type { Diagnostic } from "#schemas";

/** The JSON of each file's diagnostics, in order. One that is null is as before. */
export type DiagnosticsDelta = (string | null)[];

function byFile(diagnostics: readonly Diagnostic[]): Diagnostic[][] {
  const groups: Diagnostic[][] = [];
  for (const diagnostic of diagnostics) {
    if (groups.at(-1)?.[0]?.file !== diagnostic.file) groups.push([]);
    groups.at(-1)!.push(diagnostic);
  }
  return groups;
}

/** A story that has no art yet can have thousands of warnings, and a key moves only those of its own file. */
export class DiagnosticsWriter {
  private sent: string[] | undefined;

  /** Undefined if nothing has changed. */
  write(diagnostics: readonly Diagnostic[]): DiagnosticsDelta | undefined {
    const earlier = this.sent;
    this.sent = byFile(diagnostics).map((group) => JSON.stringify(group));
    const delta = this.sent.map((json, index) => (json === earlier?.[index] ? null : json));
    return delta.length === earlier?.length && delta.every((json) => json === null) ? undefined : delta;
  }
}

export function patchDiagnostics(before: readonly Diagnostic[], delta: DiagnosticsDelta): Diagnostic[] {
  const known = byFile(before);
  return delta.flatMap((json, index) => (json === null ? known[index]! : (JSON.parse(json) as Diagnostic[])));
}
