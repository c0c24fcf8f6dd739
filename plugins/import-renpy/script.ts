import { alwaysLeaves, checkSceneLength, stemOf } from "#importing";
import type { Option, Scene, Step } from "#importing";
import { convertCode } from "./code.ts";
import { convertDefinition, isDefinition } from "./definitions.ts";
import { Dialogue, spokenOnly } from "./dialogue.ts";
import { labelOf } from "./game.ts";
import type { Game } from "./game.ts";
import { STRING, chainAt, commentsOf, keywordOf, originOf, restOf } from "./lines.ts";
import type { Line } from "./lines.ts";
import { isPythonBlock } from "./python/survey.ts";
import { readSay } from "./say.ts";
import { convertStatement } from "./statement.ts";
import { scriptStrings } from "./strings.ts";
import { leave } from "./travel.ts";

const OPTION = new RegExp(String.raw`^(${STRING})\s*(?:\(.*?\))?\s*(?:if\b(.+))?:$`, "su");

/** Where play goes when a block that has become a scene of its own runs out. Undefined returns. */
type Exit = string | undefined;

function startsScene(line: Line): boolean {
  if (isDefinition(line) || isPythonBlock(line)) return false;
  return labelOf(line) !== undefined || keywordOf(line) === "while" || line.block.some(startsScene);
}

/** A label is only a place. Its block runs on into what follows, as if it were not indented. */
function flatten(lines: Line[]): Line[] {
  return lines.flatMap((line) => (keywordOf(line) === "label" ? [line, ...flatten(line.block)] : [line]));
}

function goOn(steps: Step[], exit: Exit): void {
  if (!alwaysLeaves(steps)) steps.push(exit === undefined ? leave() : { kind: "jump", scene: exit });
}

/** Turns one file into scenes: one for each label, and one wherever play comes back together after a label. */
export class ScriptReader {
  readonly scenes: Scene[] = [];
  private readonly game: Game;
  private readonly dialogue: Dialogue;
  private readonly chapter: string;
  private added = 0;

  constructor(game: Game, path: string) {
    this.game = game;
    this.dialogue = new Dialogue(game);
    this.chapter = stemOf(path);
  }

  /** Gives the steps before the block's first label. */
  block(written: Line[], exit: Exit): Step[] {
    const lines = flatten(written);
    const first: Step[] = [];
    let steps = first;
    const open = (name: string): void => {
      goOn(steps, name);
      steps = [];
      this.scenes.push({ name, kind: "scene", chapter: this.chapter, body: steps });
    };
    for (let index = 0; index < lines.length;) {
      const line = lines[index]!;
      const keyword = keywordOf(line);
      const chain = keyword === "if" ? chainAt(lines, index) : [line];
      index += chain.length;
      const label = labelOf(line);
      if (label) open(this.enter(label));
      if (keyword === "while") open(this.newName("loop"));
      if (!isDefinition(line)) steps.push(...commentsOf(line));
      if (keyword === "label" && !label) steps.push({ kind: "unconverted", origin: originOf(line) });
      if (keyword === "label") continue;

      const splits = chain.some((part) => !isDefinition(part) && part.block.some(startsScene));
      const next = lines[index];
      const isLast = !next && keyword !== "while";
      const after = splits && !isLast && keyword !== "while" ? this.nameOf(next) : undefined;
      steps.push(...this.statement(chain, steps, isLast ? exit : after));
      checkSceneLength(line, steps.length);
      if (after !== undefined && !(next && labelOf(next))) open(after);
    }
    if (steps !== first) goOn(steps, exit);
    return first;
  }

  private enter(label: string): string {
    const name = this.game.enter(label);
    if (!name.startsWith("_")) this.dialogue.label = name;
    return name;
  }

  private newName(noun: string): string {
    return `${this.dialogue.label || this.chapter} ${noun} ${++this.added}`;
  }

  private nameOf(next: Line | undefined): string {
    const label = next && labelOf(next);
    return label ? this.game.fullName(label) : this.newName("part");
  }

  private statement(chain: Line[], before: Step[], exit: Exit): Step[] {
    const line = chain[0]!;
    if (isDefinition(line)) return convertDefinition(this.game, line);
    if (isPythonBlock(line)) return this.python(line.block);
    switch (line.text.endsWith(":") ? keywordOf(line) : "") {
      case "if":
        return this.branches(chain, (block) => this.block(block, exit));
      case "while":
        return this.loop(line);
      case "menu":
        return this.menu(line, exit);
      default:
        return convertStatement(this.game, this.dialogue, line, before);
    }
  }

  private branches(chain: Line[], convert: (block: Line[]) => Step[]): Step[] {
    const branches = chain.map((line, index) => {
      const origin = originOf(line);
      const when = keywordOf(line) === "else" ? undefined : this.game.store.condition(restOf(line), origin);
      return { when, body: [...(index > 0 ? commentsOf(line) : []), ...convert(line.block)], origin };
    });
    return [{ kind: "if", branches }];
  }

  /** The loop has just opened a scene, which its body jumps back to. */
  private loop(line: Line): Step[] {
    const { name } = this.scenes.at(-1)!;
    return this.branches([line], (block) => {
      const body = this.block(block, name);
      goOn(body, name);
      return body;
    });
  }

  private python(lines: Line[]): Step[] {
    const steps: Step[] = [];
    for (let index = 0; index < lines.length;) {
      const line = lines[index]!;
      const isBranch = keywordOf(line) === "if" && line.text.endsWith(":");
      const chain = isBranch ? chainAt(lines, index) : [line];
      index += chain.length;
      steps.push(...commentsOf(line));
      steps.push(
        ...(isBranch
          ? this.branches(chain, (block) => this.python(block))
          : convertCode(this.game, line, line.text)),
      );
    }
    return steps;
  }

  private menu(menu: Line, exit: Exit): Step[] {
    const { game, dialogue } = this;
    const once = menu.block.some((line) => keywordOf(line) === "set");
    const lead: Step[] = [];
    const options: Option[] = [];
    // Ren'Py says a menu's line before any of its options, wherever it is written.
    for (const line of menu.block.filter(({ text }) => !OPTION.test(text))) {
      lead.push(...commentsOf(line));
      if (/^(set|with)\s/.test(line.text)) continue;
      const say = readSay(line);
      const caption = say && !say.who ? say.texts.join(" ") : undefined;
      if (caption !== undefined)
        lead.push(...spokenOnly(line), {
          kind: "line",
          ...game.wording(line, caption, game.translations.ofString(caption)),
        });
      else if (say) lead.push(...dialogue.convert(line, { ...say, waits: false }));
      else lead.push(...convertStatement(game, dialogue, line, lead));
    }
    for (const line of menu.block) {
      const [, string, condition] = OPTION.exec(line.text) ?? [];
      if (!string) continue;
      const source = scriptStrings(string).join(" ");
      const origin = originOf(line, "menu option");
      options.push({
        ...game.wording(line, source, game.translations.ofString(source)),
        when: condition ? game.store.condition(condition, origin) : undefined,
        once,
        origin,
        body: [...commentsOf(line), ...spokenOnly(line), ...this.block(line.block, exit)],
      });
    }
    return options.length > 0 ? [...lead, { kind: "choice", options }] : lead;
  }
}
