import { wrap, type Remote } from "comlink";
import type { Dictionary } from "./dictionaries.ts";
import type { Speller } from "./speller.ts";

async function fetchText(url: string): Promise<string> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok)
    throw new Error("The spelling dictionary could not be loaded. Reload the page to try again.");
  return response.text();
}

/** The page's handle on the spelling worker. It remembers each verdict, so a word is asked about once. */
export class Checker {
  readonly dictionaries: Dictionary[];
  private readonly worker = new Worker(new URL("./spelling-worker.ts", import.meta.url), { type: "module" });
  private readonly speller: Promise<Remote<Speller>>;
  /** True for a misspelt word. A word is right until the worker has answered. */
  private readonly verdicts = new Map<string, boolean>();
  private readonly suggestions = new Map<string, Promise<string[]>>();

  constructor(dictionaries: Dictionary[]) {
    this.dictionaries = dictionaries;
    const loading = dictionaries.map(async ({ affixes, words }) => ({
      aff: await fetchText(affixes),
      dic: await fetchText(words),
    }));
    const RemoteSpeller = wrap<typeof Speller>(this.worker);
    this.speller = Promise.all(loading).then((files) => new RemoteSpeller(files));
  }

  isMisspelt(word: string): boolean {
    return this.verdicts.get(word) === true;
  }

  /** Asks about the words that are new, and says whether any of those is misspelt. */
  async learn(words: readonly string[]): Promise<boolean> {
    const fresh = [...new Set(words)].filter((word) => !this.verdicts.has(word));
    if (fresh.length === 0) return false;
    for (const word of fresh) this.verdicts.set(word, false);
    const unknown = await (await this.speller).unknown(fresh);
    for (const word of unknown) this.verdicts.set(word, true);
    return unknown.length > 0;
  }

  suggest(word: string): Promise<string[]> {
    const known = this.suggestions.get(word) ?? this.speller.then((speller) => speller.suggest(word));
    this.suggestions.set(word, known);
    return known;
  }

  close(): void {
    this.worker.terminate();
  }
}
