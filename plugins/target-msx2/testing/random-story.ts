import { roll, seedState } from "#vm";
import type { Files } from "./cartridge.ts";

const WORDS =
  "the rain Ōta café tea of a quiet… “yes” platform I unquestionably well-worn Yūgure 42 élan[br] ok, incomprehensibilitiesandmore!".split(
    " ",
  );
const NUMBERS = ["small", "wide", "high", "ann.trust", "visits(s1)", "visits(p2)"];
const TEXTS = ["note", "you.name", "bo.name", "sky", "mood", "ann.pronoun.object", "you.pronoun.possessive"];
const COUNTINGS = [
  'plural one "a cup" other "# cups"|cap',
  'ordinal one "#st" two "#nd" few "#rd" other "#th"',
];
const CAST = ["ann", "bo", "cy", "di", "you"];
const SCENES = 5;

const PROJECT = `format: 1
title: Random
start: s0
directives:
  rumble: Shakes.
variables:
  small: { start: 3, min: 0, max: 9, levels: { low: 1, very_high: 7 } }
  wide: { start: -20, min: -30000, max: 30000 }
  high: { start: 40000, min: 0, max: 65535 }
  flag: false
  sky: { start: rain, one_of: [clear, rain, snow] }
  mood: { start: calm, one_of: [rain, calm] }
  note: { start: "é tea", max_length: 7 }
stats:
  trust: { start: 0, min: -5, max: 5 }
`;

const CAST_FILE = `ann: { name: Ann, pronouns: she/her, expressions: [calm, glad] }
bo:
  expressions: [calm, glad]
  presentations: { feminine: { name: Bea }, nonbinary: { name: Bōdhi } }
cy: { name: Cy, name_from: note, expressions: [calm, glad] }
di: { name: Di, expressions: [calm, glad] }
you: { name: Ash, player: true }
`;

/** Writes stories that use all of the language. A node calls only later ones, so calls always come back. */
class Writer {
  readonly #dice: { random: number };

  constructor(seed: number) {
    this.#dice = { random: seedState(seed) };
  }

  below(count: number): number {
    return roll(this.#dice, count);
  }

  one(items: readonly string[]): string {
    return items[this.below(items.length)]!;
  }

  any(...makers: (() => string)[]): string {
    return makers[this.below(makers.length)]!();
  }

  many(count: number, make: (index: number) => string, between = "\n"): string {
    return Array.from({ length: count }, (_, index) => make(index)).join(between);
  }

  number(depth = 2): string {
    if (depth === 0)
      return this.any(
        () => this.one(NUMBERS),
        () => String(this.below(20)),
        () => `(-${this.below(400)})`,
      );
    const inner = (): string => this.number(depth - 1);
    return this.any(
      () => this.number(0),
      () => `(${inner()} ${this.one(["+", "-"])} ${inner()})`,
      () => `(${inner()} * ${this.one(["small", "ann.trust", "(-7)", "31"])})`,
      () =>
        `(${inner()} ${this.one(["/", "%"])} ${this.one(["7", "(-3)", "(small + 1)", "(high + 1)", "(small - 10)"])})`,
      () => `${this.one(["min", "max", "random"])}(${inner()}, ${inner()})`,
      () => `(-${this.one(NUMBERS)})`,
    );
  }

  test(): string {
    return this.any(
      () => `${this.number(1)} ${this.one(["==", "!=", "<", "<=", ">", ">="])} ${this.number(1)}`,
      () => `random(0, 2) > 0`,
      () => this.one(["flag", "not flag", "sky == rain", "sky != snow", "small >= very_high"]),
      () => this.one(['note == "é tea"', 'note + "x" != "abx"', "note == you.name", 'bo.name == "Bea"']),
      () => `(${this.test()} ${this.one(["and", "or"])} ${this.one(["flag", "random(1, 2) == 1"])})`,
    );
  }

  prose(): string {
    const words = (): string => this.many(1 + this.below(5), () => this.one(WORDS), " ");
    const part = (): string =>
      this.any(
        words,
        words,
        () => `{{${this.number()}}}`,
        () => `{{${this.one(NUMBERS)}|${this.one(COUNTINGS)}}}`,
        () => `{{${this.one(TEXTS)}${this.one(["", "|cap", "|upper", "|upper|lower"])}}}`,
        () => `{{${this.one(CAST)}.pronoun.subject|cap|verb is}}`,
        () => this.one(["{{flag}}", "{{small|level}}", '{{"“" + note + sky|cap}}', "[i]so[/i]  [pause 10]"]),
        () => `{{if ${this.test()}}}${words()}{{else}}{{small}}{{end}}`,
      );
    return `So ${this.many(1 + this.below(4), part, " ")}`;
  }

  effect(): string {
    return this.any(
      () => `@set ${this.one(NUMBERS.slice(0, 4))} ${this.one(["=", "+=", "-="])} ${this.number()}`,
      () => `@set flag = ${this.test()}`,
      () =>
        `@set ${this.one(["sky = snow", "sky = clear", "mood = rain", "bo.presentation = nonbinary", 'you.pronouns = "he/him"'])}`,
      () => `@set note = ${this.one(['"ab"', '""', "you.name + note", 'note + "ū"', "bo.name"])}`,
    );
  }

  direction(): string {
    return this.any(
      () => `@rumble {{${this.number()}}}`,
      () => `@show ${this.one(CAST.slice(0, 4))} ${this.one(["", "(glad)"])}`,
      () =>
        this.one([
          "@hide",
          "@hide bo",
          "@wait 900",
          "@tint dusk",
          "@tint day",
          "@picture kiss",
          "@picture none",
        ]),
      () =>
        this.one([
          "@background quay",
          "@background none",
          "@ask note Word?",
          "@ask you.name Name?",
          "@ask you.pronouns Which?",
        ]),
    );
  }

  choice(scene: number, depth: number): string {
    const option = (index: number): string => {
      const modifier = this.any(
        () => "",
        () => " @once",
        () => ` @if ${this.test()}`,
        () => ` @if ${this.test()} @locked`,
      );
      return `* No. ${index} ${this.one(["", "{{random(1, 6)}}", "{{note|upper}}"])}${modifier}\n${this.body(scene, depth, 1)}`;
    };
    return `${this.many(1 + this.below(this.below(4) === 0 ? 14 : 3), option)}\n---`;
  }

  statement(scene: number, depth: number): string {
    const line = (): string =>
      `${this.one(CAST.slice(0, 4))}${this.one(["", "", " (glad)", " (calm)"])}: ${this.prose()}`;
    const narration = (): string => `${this.one(["", "you: "])}${this.prose()}${this.one(["", " @once"])}`;
    const simple = [line, line, narration, () => this.effect(), () => this.effect(), () => this.direction()];
    if (depth === 0) return this.any(...simple);
    return this.any(
      ...simple,
      () => this.choice(scene, depth - 1),
      () => `@if ${this.test()}\n${this.body(scene, depth - 1, 2)}\n@else\n${this.body(scene, depth - 1, 1)}`,
      () =>
        scene < SCENES ? this.one(["@draw pool", "@draw pool", "@offer pool"]) : `@return @if ${this.test()}`,
      () => (scene < SCENES - 1 ? `@call s${scene + 1 + this.below(SCENES - scene - 1)}` : line()),
    );
  }

  body(scene: number, depth: number, length: number): string {
    return this.many(length, () => this.statement(scene, depth)).replaceAll(/^/gm, "  ");
  }

  member(index: number): string {
    const header = [`@title Visit ${index} {{random(1, 9)}}`, "@pool pool", `@weight ${this.number(1)}`];
    const optional = [`@when ${this.test()}`, `@priority ${99 + this.below(3)}`, "@once"].filter(
      () => this.below(3) === 0,
    );
    return [`== scene p${index}`, ...header, ...optional, this.many(2, () => this.statement(SCENES, 1))].join(
      "\n",
    );
  }

  script(): string {
    const scene = (index: number): string =>
      `== scene s${index}\n${this.many(6, () => this.statement(index, 2))}`;
    const again = `Again.\n-> s0 @if visits(s0) < 3\n@set wide = 100 / (small - ${this.below(10)})\n-> ending`;
    return [
      `${scene(0)}\n${again}`,
      this.many(SCENES - 1, (index) => scene(index + 1)),
      this.many(8, (index) => this.member(index)),
      `== ending good\n@title Good {{random(1, 99)}}\n@when ${this.test()}\nFine.\n== ending other\nOver.\n@end @if flag\n`,
    ].join("\n");
  }
}

export function randomStory(seed: number): Files {
  const palettes = "tint,sky,flag,0,4,8\n,,,000,321,247\ndusk,,,,,712\n,snow,true,111,777,\n";
  return {
    "project.yaml": `${PROJECT}targets:\n  msx2: { paging: true, seed: ${seed} }\n`,
    "cast.yaml": CAST_FILE,
    "scenes/main.story": new Writer(seed).script(),
    ...(seed % 2 === 0 && { "tables/msx2-palettes.csv": palettes }),
  };
}
