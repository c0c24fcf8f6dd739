import { ifConvertible, tidyName } from "#importing";
import type { CastEntry } from "#schemas";
import { STRING } from "./lines.ts";
import type { Line } from "./lines.ts";
import { readArguments } from "./python/expression.ts";
import type { Store } from "./python/store.ts";
import { CALL } from "./python/survey.ts";
import { stringOf } from "./python/terms.ts";
import type { Arguments } from "./python/terms.ts";
import { scriptStrings } from "./strings.ts";

/** A `Character` object. Several can be one member of the cast, and a narrator is none. */
export interface Voice {
  speaker?: string;
  /** The first word of its images' names. */
  tag?: string;
  /** Text tags and words that go around each of its lines. */
  before: string;
  after: string;
}

const CONSTRUCTOR = /^(Dynamic|ADV|NVL)?Character$/;
const NARRATORS = new Set(["narrator", "centered", "vcentered", "nvl_narrator", "nvl", "adv"]);
const NARRATOR: Voice = { before: "", after: "" };
const ARGUMENT_PIECE = new RegExp(`${STRING}|[^]`, "gu");

/** Most arguments of a `Character` are about its looks and may be any Python, so each is read by itself. */
function readLeniently(list: string, store: Store): Arguments {
  const sources = [""];
  let depth = 0;
  for (const [piece] of list.matchAll(ARGUMENT_PIECE)) {
    depth += Number("([{".includes(piece)) - Number(")]}".includes(piece));
    if (piece === "," && depth === 0) sources.push("");
    else sources[sources.length - 1] += piece;
  }
  const read = sources.flatMap((source) => ifConvertible(() => readArguments(source, store)) ?? []);
  return { args: read.flatMap(({ args }) => args), named: new Map(read.flatMap(({ named }) => [...named])) };
}

/** The game's characters, and the figures that it shows. */
export class Cast {
  readonly entries = new Map<string, CastEntry>();
  /** Each member's name as the script has it, which is what a translation goes by. */
  readonly writtenNames = new Map<string, string>();
  readonly definitions = new Set<Line>();
  private readonly voices = new Map<string, Voice>();
  private readonly byTag = new Map<string, string>();
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
    for (const [variable, assignments] of store.survey.assignments) {
      const { source, line } = assignments[0]!;
      const [, callee = "", list = ""] = CALL.exec(source) ?? [];
      if (!CONSTRUCTOR.test(callee)) continue;
      const given = readLeniently(list, store);
      this.define(variable.replace(/^character\./, ""), given, callee.startsWith("Dynamic"));
      this.definitions.add(line);
    }
  }

  knows(who: string): boolean {
    return this.voices.has(who);
  }

  voiceOf(who: string | undefined): Voice {
    if (who === undefined) return this.voices.get("narrator") ?? NARRATOR;
    if (this.voices.has(who) || NARRATORS.has(who)) return this.voices.get(who) ?? NARRATOR;
    const isVariable = this.store.survey.assignments.get(who)?.some(({ source }) => /^["']/.test(source));
    const name = /^["'`]/.test(who) ? scriptStrings(who).join(" ") : who;
    const voice = { ...NARRATOR, speaker: this.member(name, isVariable ? `[${who}]` : name, {}) };
    this.voices.set(who, voice);
    return voice;
  }

  /** The member of the cast whose pictures have this tag. */
  figure(tag: string): string {
    const id = this.byTag.get(tag) ?? this.freeOfVariables(tidyName(tag));
    if (!this.entries.has(id))
      this.entries.set(id, { name: tag.replace(/^./u, (first) => first.toUpperCase()) });
    return id;
  }

  private freeOfVariables(id: string): string {
    return this.store.survey.assignments.has(id) && !this.voices.has(id) ? `${id}_figure` : id;
  }

  private define(variable: string, { args, named }: Arguments, isDynamic: boolean): void {
    const option = (key: string): string | undefined => stringOf(named.get(key));
    const isOn = (key: string): boolean => {
      const term = named.get(key);
      return term?.kind === "value" && term.value === true;
    };
    // Quotation marks around every line are a matter of style.
    const affix = (key: string): string => (option(key) ?? "").replace(/^["“”«»「」]$/, "");
    const italic = isOn("what_italic");
    const voice: Voice = {
      tag: option("image"),
      before: (italic ? "{i}" : "") + affix("what_prefix"),
      after: affix("what_suffix") + (italic ? "{/i}" : ""),
    };
    this.voices.set(variable, voice);
    const given = args[0] ?? named.get("name");
    const name = given?.kind === "variable" ? `[${given.name}]` : stringOf(given);
    if (!name?.trim()) return;
    const digits = /^#?([\da-f]{6}|[\da-f]{3})/i.exec(option("who_color") ?? option("color") ?? "")?.[1];
    const written = isDynamic || isOn("dynamic") ? `[${name}]` : name;
    voice.speaker = this.member(variable, written, digits ? { color: `#${digits}` } : {}, voice.tag);
    if (voice.tag && !this.byTag.has(voice.tag)) this.byTag.set(voice.tag, voice.speaker);
  }

  /** Goes by its tag or its name where it can, as a writer would choose. */
  private member(variable: string, written: string, looks: CastEntry, tag?: string): string {
    const name = written.replaceAll(/\{[^}]*\}/g, "").trim();
    const holder = /^\[([\p{L}\p{N}_.]+)(?:!\w+)?\]$/u.exec(name)?.[1];
    const readable = /^[^[]*\p{L}[^[]*$/u.test(name) ? name : undefined;
    const isFree = (id: string): boolean => (this.writtenNames.get(id) ?? written) === written;
    const wishes = [tag ?? readable ?? variable, variable].map((wish) =>
      this.freeOfVariables(tidyName(wish)),
    );
    const id = wishes.find(isFree) ?? `${variable} ${this.entries.size}`;
    if (!this.writtenNames.has(id))
      this.entries.set(id, { name: holder ?? name, name_from: holder, ...looks });
    this.writtenNames.set(id, written);
    return id;
  }
}
