import type { Text, TextPart } from "./code.ts";
import { LONG_GAME_STRINGS, PLAYER_STRINGS } from "./player-strings.ts";
import type { Program, ProgramNode } from "./program.ts";
import { mapLabels, titleId } from "./translation.ts";
import type { NodeTexts, Translation } from "./translation.ts";

/** The tag that Unicode sets aside for accented, lengthened text. */
export const PSEUDO_LANGUAGE = "en-XA";

const PLAIN = "aceinouyACEINOUY";
const ACCENTED = "áçéíñöüýÁÇÉÍÑÖÜÝ";

/** Every vowel comes twice, which makes English about a third longer. `{name}` is left for its value. */
function stretch(words: string): string {
  return words.replaceAll(/\{\w+\}|\p{L}/gu, (found) => {
    const accented = found.length === 1 ? ACCENTED[PLAIN.indexOf(found)] : undefined;
    if (!accented) return found;
    return /[cn]/i.test(found) ? accented : accented + accented.toLowerCase();
  });
}

function stretchParts(text: Text): TextPart[] {
  return (typeof text === "string" ? [text] : text).map((part) => {
    if (typeof part === "string") return stretch(part);
    return part.kind === "if" ? { ...part, yes: stretchParts(part.yes), no: stretchParts(part.no) } : part;
  });
}

/** The brackets show where a text has been cut off. */
function pseudoWords(words: string): string {
  return `[${stretch(words)}]`;
}

function pseudoText(text: Text): Text {
  return typeof text === "string" ? pseudoWords(text) : ["[", ...stretchParts(text), "]"];
}

const known = new WeakMap<ProgramNode, NodeTexts>();

function pseudoNode(node: ProgramNode): NodeTexts {
  if (!known.has(node)) {
    const shown = node.code.flatMap((op): { id: string; text: Text }[] => {
      if (op.op === "choice") return op.options;
      return op.op === "line" || op.op === "ask" ? [op] : [];
    });
    const texts = [{ id: titleId(node.id), text: node.title }, ...shown];
    known.set(node, Object.fromEntries(texts.map(({ id, text }) => [id, pseudoText(text)])));
  }
  return known.get(node)!;
}

/** A made-up translation of everything, which shows what overflows and what cannot be translated. */
export function pseudoTranslation(program: Program): Translation {
  const labels: Record<string, string> = {};
  mapLabels(program, (id, source) => (labels[id] = pseudoWords(source)));
  for (const [key, words] of Object.entries({ ...PLAYER_STRINGS, ...LONG_GAME_STRINGS }))
    labels[`player.${key}`] = pseudoWords(words);
  const nodes = Object.fromEntries(program.nodes.map((node) => [node.id, pseudoNode(node)]));
  return { language: PSEUDO_LANGUAGE, labels, nodes };
}
