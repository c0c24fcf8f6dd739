import type { YamlFile } from "#language";
import type { NameUse, Range } from "#schemas";

/** A key or a value of a YAML file, as it reads once it is parsed. */
export interface YamlText {
  path: readonly (string | number)[];
  part?: "key";
  text: string;
}

export interface YamlSource {
  file: string;
  source: string;
  yaml: Pick<YamlFile, "rangeOf">;
}

/** Makes uses of ranges in a key or a value. */
export function usesInYaml(
  { file, source, yaml }: YamlSource,
  { path, part, text }: YamlText,
  ranges: readonly Range[] = [{ from: 0, to: text.length }],
): NameUse[] {
  return ranges.flatMap(({ from, to }) => {
    // Quotation marks and folded lines shift a name, but it is still the same occurrence of those letters.
    const name = text.slice(from, to);
    const earlier = text.slice(0, from).split(name).length - 1;
    let at = source.indexOf(name, yaml.rangeOf(path.map(String), part).from);
    for (let count = 0; count < earlier; count++) at = source.indexOf(name, at + name.length);
    return at < 0 ? [] : { file, use: "read", from: at, to: at + name.length };
  });
}
