import { parseYaml, placeProblems, problem, readSettings, schema } from "#language";
import type { JsonSchema, Problem, YamlFile } from "#language";
import { foldName, isReservedName } from "#schemas";
import type { Complaint, Diagnostic } from "#schemas";

/** A YAML file of the project: its valid part, and a list to which further checks add their problems. */
export class SettingsReader<Value> {
  readonly value: Partial<Value>;
  readonly yaml: YamlFile;
  readonly text: string;
  private readonly file: string;
  private readonly problems: Problem[];

  constructor(file: string, text: string, format: JsonSchema) {
    this.file = file;
    this.text = text;
    this.yaml = parseYaml(text);
    const { value, problems } = readSettings<Value>(this.yaml, format);
    this.value = value;
    this.problems = problems;
  }

  get isBroken(): boolean {
    return this.yaml.problems.length > 0;
  }

  report(complaint: Complaint, path: string[], part: "key" | "value" = "value"): void {
    if (!this.isBroken) this.problems.push(problem(complaint, this.yaml.rangeOf(path, part)));
  }

  /** The entries of a group of names, without those whose name is reserved or taken. */
  entries<Entry>(
    group: Record<string, Entry> | undefined,
    path: string[],
    reserved: string[] = [],
  ): [string, Entry][] {
    const taken = new Map<string, string>();
    return Object.entries(group ?? {}).filter(([name]) => {
      const folded = foldName(name);
      const twin = taken.get(folded);
      if (twin === undefined && !isReservedName(name) && !reserved.includes(folded)) {
        taken.set(folded, name);
        return true;
      }
      const cause = twin === undefined ? "is a word of the language" : `is the same name as "${twin}"`;
      this.report(schema(`"${name}" ${cause}. Choose another name.`), [...path, name], "key");
      return false;
    });
  }

  diagnostics(): Diagnostic[] {
    return placeProblems(this.problems, this.text, this.file);
  }
}
