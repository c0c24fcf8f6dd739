import { md5 } from "@noble/hashes/legacy";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils";
import { tagOf } from "./languages.ts";
import { keywordOf, restOf } from "./lines.ts";
import type { Line } from "./lines.ts";
import { readSay } from "./say.ts";
import type { Say } from "./say.ts";
import { pythonString } from "./strings.ts";

interface Language {
  /** By the id of the line that they translate. */
  blocks: Map<string, { text: string; head: Line }>;
  strings: Map<string, string>;
}

/** A say statement in the one spelling that its id is a digest of. */
function canonical({ who, attributes, waits, argumentList, transition }: Say, text: string): string {
  const quoted = text
    .replaceAll(/[\\"]/g, "\\$&")
    .replaceAll("\n", "\\n")
    .replaceAll(/(?<= ) /g, "\\ ");
  const after = [waits ? "" : "nointeract", argumentList, transition && `with ${transition}`];
  return [who, ...attributes, `"${quoted}"`, ...after].filter(Boolean).join(" ");
}

/** The `translate` blocks of a game, by BCP 47 tag. */
export class Translations {
  readonly notes: string[] = [];
  private readonly languages = new Map<string, Language>();
  private readonly tags = new Map<string, string>();
  /** What stands among the strings and is none. */
  private readonly strays: Line[] = [];
  private readonly ids = new Set<string>();
  private readonly repeats = new Map<string, number>();

  constructor(lines: Line[]) {
    for (const line of lines) {
      const [name = "", id = ""] = keywordOf(line) === "translate" ? restOf(line).split(/\s+/) : [];
      if (!id || name === "None" || id === "python" || id === "style") continue;
      const { blocks, strings } = this.language(name);
      if (id !== "strings") {
        const texts = line.block.flatMap((inner) => readSay(inner)?.texts ?? []);
        blocks.set(id, { text: texts.join("\n"), head: line });
        continue;
      }
      for (const [index, inner] of line.block.entries()) {
        if (!/^(old|new)$/.test(keywordOf(inner))) this.strays.push(inner);
        const old = line.block[index - 1];
        if (old && keywordOf(inner) === "new")
          strings.set(pythonString(restOf(old)), pythonString(restOf(inner)));
      }
    }
  }

  /** Of a name, an option or any other string. */
  ofString(text: string): Map<string, string> {
    return this.collect(
      ({ strings }) => strings.get(text) || strings.get(text.replaceAll(/\{#[^}]*\}/g, "")),
    );
  }

  /** Ask in written order. `leading` are the `voice` and `nvl clear` lines just above it. */
  ofSay(say: Say, text: string, label: string, leading: Line[]): Map<string, string> {
    if (this.languages.size === 0) return new Map();
    const id = say.id ?? this.idFor([...leading.map((line) => line.text), canonical(say, text)], label);
    this.ids.add(id);
    return this.collect(({ blocks, strings }) => blocks.get(id)?.text || strings.get(text));
  }

  /** Translations of lines that the script no longer has. Ren'Py does not show them either. */
  orphans(): Line[] {
    const unused = [...this.languages.values()].flatMap(({ blocks }) =>
      [...blocks].flatMap(([id, { text, head }]) => (text && !this.ids.has(id) ? head : [])),
    );
    return [...unused, ...this.strays];
  }

  private idFor(codes: string[], label: string): string {
    const digest = bytesToHex(md5(utf8ToBytes(codes.map((code) => `${code}\r\n`).join("")))).slice(0, 8);
    const base = label ? `${label.replaceAll(".", "_")}_${digest}` : digest;
    const repeats = this.repeats.get(base) ?? 0;
    this.repeats.set(base, repeats + 1);
    return repeats > 0 ? `${base}_${repeats}` : base;
  }

  private collect(find: (language: Language) => string | undefined): Map<string, string> {
    const found = [...this.languages].map(([tag, language]) => [tag, find(language) ?? ""] as const);
    return new Map(found.filter(([, text]) => text));
  }

  private language(name: string): Language {
    if (!this.tags.has(name)) {
      let tag = tagOf(name);
      if (!tag || this.languages.has(tag)) {
        // "qaa" is set aside for private use.
        tag = `qaa-tl${this.languages.size + 1}`.padEnd(9, "x");
        this.notes.push(
          `The translation "${name}" is locales/${tag}.csv. Rename it after its language's code.`,
        );
      }
      this.tags.set(name, tag);
      this.languages.set(tag, { blocks: new Map(), strings: new Map() });
    }
    return this.languages.get(this.tags.get(name)!)!;
  }
}
