import { isMap, isNode, isScalar, isSeq, visit } from "yaml";
import type { Document, Pair, YAMLMap } from "yaml";
import type { Range } from "#schemas";
import { limit, syntax } from "./diagnostics.ts";
import { MAX_DEPTH, MAX_YAML_ALIASES, MAX_YAML_EXPANDED, MAX_YAML_LENGTH } from "./limits.ts";
import { findMergeConflict, problem } from "./problem.ts";
import type { Problem } from "./tree.ts";
import { yamlDocument } from "./yaml-document.ts";
import { firstYamlProblem } from "./yaml-errors.ts";

export interface YamlFile {
  /** As much as could be read. */
  value: unknown;
  problems: Problem[];
  /** The range of the value at a path, or of its key; failing that, of the nearest thing that holds it. */
  rangeOf(path: readonly string[], part?: "key" | "value"): Range;
}

const START: Range = { from: 0, to: 0 };

function nodeRange(node: unknown): Range | undefined {
  return isNode(node) && node.range ? { from: node.range[0], to: node.range[1] } : undefined;
}

function keyOf({ key }: Pair): string {
  return String(isScalar(key) ? key.value : key);
}

const pairIndexes = new WeakMap<YAMLMap, Map<string, Pair>>();

/** The first pair with this key, or else with it in other letter case. */
function findPair(map: YAMLMap, key: string): Pair | undefined {
  if (!pairIndexes.has(map)) {
    const pairs = map.items.toReversed();
    const folded = pairs.map((pair) => [keyOf(pair).toLowerCase(), pair] as const);
    pairIndexes.set(map, new Map([...folded, ...pairs.map((pair) => [keyOf(pair), pair] as const)]));
  }
  const index = pairIndexes.get(map)!;
  return index.get(key) ?? index.get(key.toLowerCase());
}

/** The library's own check compares every key with every other. */
function findRepeatedKey(document: Document): Problem | undefined {
  let repeated: Pair | undefined;
  visit(document, {
    Map(_, map) {
      repeated = map.items.find((pair) => findPair(map, keyOf(pair)) !== pair);
      return repeated && visit.BREAK;
    },
  });
  return repeated && problem(syntax("This name is already set above."), nodeRange(repeated.key) ?? START);
}

function findRange(document: Document, path: readonly string[], part: "key" | "value"): Range {
  let node: unknown = document.contents;
  let keyRange = START;
  for (const step of path) {
    if (isSeq(node) && node.items[Number(step)]) {
      node = node.items[Number(step)];
      keyRange = nodeRange(node) ?? keyRange;
      continue;
    }
    const pair = isMap(node) ? findPair(node, step) : undefined;
    if (!pair) return keyRange;
    node = pair.value;
    keyRange = nodeRange(pair.key) ?? keyRange;
  }
  const range = nodeRange(node);
  const isOneLine = isScalar(node) || (isSeq(node) && node.flow);
  return part === "value" && isOneLine && range && range.from < range.to ? range : keyRange;
}

/** The library reads nested values by recursion, so depth is measured before it starts. */
function findExcess(text: string): Problem | undefined {
  if (text.length > MAX_YAML_LENGTH) {
    return problem(
      limit(`A YAML file can have at most ${MAX_YAML_LENGTH.toLocaleString("en")} characters.`),
      START,
    );
  }
  const tooDeep = new RegExp(
    `(?:[[{][^[\\]{}]*){${MAX_DEPTH + 1}}|^ {${MAX_DEPTH * 4}}\\S|(?:[-?] +){${MAX_DEPTH}}`,
    "m",
  ).exec(text);
  if (!tooDeep) return undefined;
  return problem(limit(`Settings can nest at most ${MAX_DEPTH} deep.`), {
    from: tooDeep.index,
    to: tooDeep.index + 1,
  });
}

/** The round trip refuses an alias that holds itself. The library counts aliases, but not how much they repeat. */
function plainValue(document: Document): unknown {
  let size = 0;
  const measure = (key: string, value: unknown): unknown => {
    size += 1 + key.length + (typeof value === "string" ? value.length : 0);
    if (size > MAX_YAML_EXPANDED) throw new RangeError("The aliases expand too far.");
    return value;
  };
  return JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: MAX_YAML_ALIASES }) ?? null, measure));
}

export function parseYaml(text: string): YamlFile {
  const refusal = findExcess(text) ?? findMergeConflict(text);
  if (refusal) return { value: undefined, problems: [refusal], rangeOf: () => START };

  const document = yamlDocument(text);
  const first = firstYamlProblem(document, text) ?? findRepeatedKey(document);
  const problems = first ? [first] : [];
  let value: unknown;
  try {
    value = plainValue(document);
  } catch (error) {
    const isUnknown = String(error).includes("Unresolved alias");
    const from = Math.max(0, text.search(/(?<=[\s[,])\*\S/));
    const complaint = isUnknown
      ? syntax('A value that starts with "*" has to be in quotes.')
      : limit("The aliases in this file repeat one another too often.");
    problems.push(problem(complaint, { from, to: from + 1 }));
  }
  return { value, problems, rangeOf: (path, part = "value") => findRange(document, path, part) };
}
