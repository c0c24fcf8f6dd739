import { alwaysLeaves, binary, directive, literal, stemOf, tidyName, variable } from "#importing";
import type { DeclaredVariable, ImportedStory, Scene, Step } from "#importing";
import type { TwineStory } from "../files/story.ts";
import { someCode, value } from "../markup/code.ts";
import { BREAK, codesOf, somePiece, walkPieces, words } from "../markup/pieces.ts";
import type { Case, Piece } from "../markup/pieces.ts";
import { originOf, parseStory } from "../parse.ts";
import type { Parsed, ParsedStory, Role } from "../parse.ts";
import { Choices } from "./choices.ts";
import { Expander } from "./expand.ts";
import { History } from "./history.ts";
import { takeStartingValues } from "./starting-values.ts";
import { Store } from "./store.ts";
import { TURNS, Values } from "./values.ts";
import { findVolatile, leaves } from "./volatile.ts";

/** Twine's passages are 100 pixels square, and the map's cards are larger. */
const SCALE = { x: 2.6, y: 2 };
const FLAG_WORDS = 4;
const MEDIA_FOLDERS = { background: "backgrounds", music: "music", sound: "sounds" };

function hasExit(pieces: Piece[]): boolean {
  return somePiece(pieces, ({ kind }) => kind === "goto");
}

class StoryConverter {
  private readonly story: ParsedStory;
  private readonly store: Store;
  private readonly expander: Expander;
  private readonly history: History;
  private readonly media: string[];
  private readonly assets = new Map<string, string>();
  /** Each passage's own pieces, expanded. */
  private readonly bodies = new Map<string, Piece[]>();
  /** Those that can be shown, with headers and footers. */
  private readonly pages = new Map<string, Piece[]>();

  constructor(story: ParsedStory, media: string[]) {
    this.story = story;
    this.media = media;
    this.store = new Store(story.passages.values());
    this.expander = new Expander(story, this.store);
    const { linked, included } = this.expander.targets;
    const [headers, footers] = [this.withRole("header"), this.withRole("footer")];
    for (const passage of story.passages.values()) {
      const { name, role, pieces } = passage;
      const body = this.expander.expand(pieces, passage);
      this.bodies.set(name, body);
      if (!linked.has(name) && (role || included.has(name))) continue;
      const frame = (parts: Parsed[]): Piece[] =>
        parts.flatMap((part) => [
          BREAK,
          ...this.expander.include(part.name, originOf(part, part.name, part.name), passage),
          BREAK,
        ]);
      this.pages.set(name, [...frame(headers), ...body, ...(leaves(body) ? [] : frame(footers))]);
    }
    this.history = new History(this.pages);
  }

  convert(title: string): ImportedStory {
    const variables = new Map<string, DeclaredVariable>();
    const opening = this.opening(variables);
    const others = [...this.story.passages.values()].filter(({ role }) => role !== "startup");
    // A script reads best from its first passage, with headers and widgets last.
    const rank = ({ name, role }: Parsed): number =>
      name === this.story.start ? -1 : Number(role !== undefined);
    others.sort((a, b) => rank(a) - rank(b));
    const scenes = [
      ...opening,
      ...others.flatMap((passage) =>
        this.scenesOf(passage, this.pages.get(passage.name) ?? this.bodies.get(passage.name)!),
      ),
    ];
    const notes = [...this.story.notes, ...this.unsetNotes()];
    if (this.history.goesBack)
      notes.push(
        "A link back or an undo returns to the passage before, but does not undo changes to variables.",
      );
    return {
      title,
      start: opening[0]?.name ?? this.story.start,
      scenes,
      variables,
      assets: this.assets,
      notes,
    };
  }

  private withRole(wanted: Role): Parsed[] {
    return [...this.story.passages.values()].filter(({ role }) => role === wanted);
  }

  /** One scene plays all the start-up passages, unless they only give variables their starting values. */
  private opening(variables: Map<string, DeclaredVariable>): Scene[] {
    const startups = this.withRole("startup");
    const main = startups.at(-1);
    if (!main) return [];
    const origin = originOf(main, main.name, main.name);
    const onward: Piece = {
      kind: "link",
      text: [words("Continue")],
      body: [{ kind: "goto", target: value(this.story.start), origin }],
      mode: "automatic",
      origin,
    };
    const scenes = this.scenesOf(main, [
      ...startups.flatMap(({ name }) => [...this.bodies.get(name)!, BREAK]),
      onward,
    ]);
    const first = scenes[0]!;
    first.body = takeStartingValues(first.body, variables);
    const { linked, included } = this.expander.targets;
    const isNamed = ({ name }: Parsed): boolean => linked.has(name) || included.has(name);
    const named = startups
      .filter(isNamed)
      .flatMap((passage) => this.scenesOf(passage, this.bodies.get(passage.name)!));
    if (isNamed(main)) first.name = `${main.name} at the start`;
    const isIdle =
      first.body.every(({ kind }) => kind === "jump") &&
      !startups.some(({ pieces }) => hasExit(pieces)) &&
      scenes.length === 1 &&
      named.length === 0;
    return isIdle ? [] : [...scenes, ...named];
  }

  private scenesOf(passage: Parsed, pieces: Piece[]): Scene[] {
    const { name, tags, position, file } = passage;
    const isShown = this.pages.has(name);
    const isEnding = isShown && !hasExit(this.bodies.get(name)!);
    let volatile: Set<Case> | undefined;
    const flags = new Map<string, number>();
    const choices = new Choices(
      {
        values: new Values(this.store, passage),
        isVolatile: (one) => (volatile ??= findVolatile(pieces, this.story.passages)).has(one),
        newFlag: (described) => {
          const purpose = described.trim().split(/\s+/, FLAG_WORDS).join(" ");
          const number = (flags.get(purpose) ?? 0) + 1;
          flags.set(purpose, number);
          return variable(`${name}: ${purpose}${number > 1 ? ` ${number}` : ""}`);
        },
        goTo: (piece) => this.history.goTo(piece, name),
        media: (piece) => this.mediaStep(piece),
      },
      name,
    );
    // The links of a header or a footer would keep an ending from ever ending.
    const body = choices.write(
      pieces,
      isEnding && somePiece(pieces, (piece) => piece.kind === "link" && hasExit(piece.body))
        ? { text: ["The end"], body: [] }
        : undefined,
    );
    if (isShown && this.history.countsTurns)
      body.unshift({ kind: "set", variable: TURNS, value: binary("+", TURNS, literal(1)) });

    const chapter = stemOf(file);
    const place = position && { x: position.x * SCALE.x, y: position.y * SCALE.y };
    const all = [{ name, body, tags, position: place }, ...choices.hubs];
    return all.map((part, index): Scene => {
      const ends = isEnding && index === all.length - 1;
      if (isShown && !ends && !alwaysLeaves(part.body)) part.body.push(directive("end"));
      return { ...part, kind: ends ? "ending" : "scene", chapter, title: ends ? name : part.name };
    });
  }

  /** A picture is used only if its file came along. A sound is named anyway, so that it can be added later. */
  private mediaStep({ use, path, origin }: Piece & { kind: "media" }): Step {
    const ending = `/${path.replace(/^\.?\//, "")}`.toLowerCase();
    const file = this.media.find((known) => `/${known}`.toLowerCase().endsWith(ending));
    if (!file && use === "background") return { kind: "unconverted", origin };
    const name = tidyName(stemOf(path));
    if (file)
      this.assets.set(`assets/${MEDIA_FOLDERS[use]}/${name}${file.slice(file.lastIndexOf("."))}`, file);
    return { ...directive(use, name), origin };
  }

  private unsetNotes(): string[] {
    const unset = new Set<string>();
    for (const { text, pieces } of this.story.passages.values()) {
      if (!text.includes("setup")) continue;
      walkPieces(pieces, (piece) => {
        for (const code of codesOf(piece))
          someCode(code, (part) => {
            if (
              part.kind === "variable" &&
              part.name.startsWith("setup.") &&
              !this.store.assigned.has(part.name)
            )
              unset.add(part.name);
            return false;
          });
      });
    }
    return unset.size > 0
      ? [`These files give no value to ${[...unset].join(", ")}. Give each its start in project.yaml.`]
      : [];
  }
}

export function convertStory(story: TwineStory, media: string[]): ImportedStory {
  return new StoryConverter(parseStory(story), media).convert(story.title);
}
