import { decodeHTML } from "entities";
import { hasExtension } from "#importing";

// These patterns are rough on purpose, and share nothing with the importers that they check.

export interface SourceFormat {
  extensions: string[];
  /** What is left of a file without its code. */
  prose(text: string): string;
  /** Matches each construct of flow or logic once. */
  constructs: RegExp;
  /** Undoes the container's own escaping. */
  open?(text: string): string;
}

const STRING = /"(?:\\.|[^"\\\n])*"/g;

function withoutCalls(text: string): string {
  const inner = text.replaceAll(/\([\w-]+:(?:"[^"]*"|[^()"]|\([^():]*\))*\)/g, " ");
  return inner === text ? text : withoutCalls(inner);
}

function twineProse(text: string): string {
  const code = [
    /^:: *(?:StoryData|.*\[(?:script|stylesheet)\]).*\n(?:(?!::).*\n)*|^::.*/gm,
    /<(script|style)\b[^]*?<\/\1>+/g,
    /<<[^]*?>>|<\/?[a-z][^<>]*>|&\w+;/gi,
    /(?:->|\|)[^\][|\n]*\](?:\[[^\]]*\])?\]|\[\[[^\]\n]*<-/g,
    /\$[\w.]+|[<(]\w+\||\|\w+[>)]/g,
  ];
  return code.reduce((rest, pattern) => rest.replaceAll(pattern, " "), withoutCalls(text));
}

const TWINE = { prose: twineProse, constructs: /\[\[(?!\[)|<<(?!\/|end|nobr)[a-z=-]|\([\w-]+:(?!\/)/gi };

const FORMATS: SourceFormat[] = [
  { extensions: ["twee", "tw"], ...TWINE },
  { extensions: ["html"], open: (text) => decodeHTML(text), ...TWINE },
  {
    extensions: ["json"],
    prose: (text) =>
      text
        .match(/(?<=\b(?:text|prompt)"?\s*:\s*)"(?:\\.|[^"\\])*"/g)
        ?.join(" ")
        .replaceAll(/\\./g, " ") ?? "",
    constructs: /\b(?:next|conditions?|effects|set_flag|choices|options)"?\s*:/g,
  },
  {
    extensions: ["yarn"],
    prose: (text) =>
      text.replaceAll(/^(?:title|tags):[^]*?^---|\/\/.*|<<.*?>>|\{.*?\}|#\S+|\[.*?\]|<.*?>/gm, " "),
    constructs: /<<(?!end)|^\s*[-=]>/gm,
  },
  {
    extensions: ["rpy"],
    prose: (text) =>
      (
        text.match(
          /^\s*(?!(?:image|play|queue|define|default|voice|show|scene|old|if|elif|style)\b)(?:\w+ )*".*/gm,
        ) ?? []
      )
        .map((line) => line.match(STRING)?.[0] ?? "")
        .join(" ")
        .replaceAll(/\{.*?\}|\[(?:[^[\]]|\[.*?\])*\]|\\./g, " "),
    constructs: /^\s*(?:\$|(?:label|jump|call|return|menu|if|elif|else|while|default|define)\b|".*:\s*$)/gm,
  },
];

export function formatOf(path: string): SourceFormat | undefined {
  return FORMATS.find(({ extensions }) => hasExtension(path, extensions));
}
