import { decodeHTML } from "entities";
import { DomHandler, DomUtils, ElementType, Parser } from "htmlparser2";
import { checkSceneCount, lineCounter, pastLimit, stemOf } from "#importing";
import type { Excerpt, SourceText } from "#importing";
import { readPosition, readTags } from "./story.ts";
import type { Passage, TwineStory } from "./story.ts";

const { getElementsByTagName, textContent } = DomUtils;
const CODE_PASSAGES = new Map([
  ["script", { name: "Story JavaScript", tags: ["script"] }],
  ["style", { name: "Story Stylesheet", tags: ["stylesheet"] }],
]);

const OWN_ATTRIBUTE =
  / (?:pid|startnode|position|size|zoom|ifid|creator|format|options|role|(?:creator|format)-version)="[\w .,-]*"| hidden\b|<tw-tag [^<>]*>/g;

const MAX_NESTING = 1000;

/** The parser's work grows with the square of the depth. */
class ShallowHandler extends DomHandler {
  private readonly source: SourceText;

  constructor(source: SourceText) {
    super(undefined, { withStartIndices: true, withEndIndices: true });
    this.source = source;
  }

  override onopentag(name: string, attribs: Record<string, string>): void {
    super.onopentag(name, attribs);
    if (this.tagStack.length <= MAX_NESTING) return;
    const line = lineCounter(this.source.text)(this.tagStack.at(-1)!.startIndex ?? 0);
    throw pastLimit({ file: this.source.path, line }, "Elements can nest", MAX_NESTING, "deep");
  }
}

type Span = [from: number, to: number];

/** What stands between Twine's tags and was not read as a passage. A broken tag or quotation leaves words there. */
function unreadParts({ path, text }: SourceText, read: Span[]): Excerpt[] {
  const lineAt = lineCounter(text);
  const closed = text.lastIndexOf("</tw-storydata>");
  const end = closed > text.lastIndexOf("<tw-passagedata") ? closed : text.length;
  const parts: Excerpt[] = [];
  let from = text.search(/<tw-storydata[\s>]/i);
  for (const [start, next] of [...read.sort(([a], [b]) => a - b), [end, end] as const]) {
    if (start > from)
      parts.push({
        file: path,
        line: lineAt(from),
        text: text.slice(from, start).replaceAll(OWN_ATTRIBUTE, ""),
      });
    from = Math.max(from, next);
  }
  return parts;
}

/** A published page holds one story, and an archive any number. */
export function readHtml({ path, text }: SourceText): TwineStory[] {
  const lineAt = lineCounter(text);
  const page = new ShallowHandler({ path, text });
  new Parser(page).end(text);
  const read: Span[] = [];
  const stories = getElementsByTagName("tw-storydata", page.root).map((root) => {
    const { name, format, startnode } = root.attribs;
    const story: TwineStory = {
      title: name || stemOf(path),
      format,
      passages: [],
      notes: [],
      surroundings: [],
    };
    for (const element of getElementsByTagName(
      (tag) => tag === "tw-passagedata" || CODE_PASSAGES.has(tag),
      root,
    )) {
      const { attribs } = element;
      const passage: Passage = {
        name: attribs.name?.trim() ?? "",
        tags: readTags(attribs.tags),
        ...CODE_PASSAGES.get(element.name),
        position: readPosition(attribs.position),
        text: textContent(element),
        file: path,
        line: lineAt(element.startIndex ?? 0),
      };
      if (startnode !== undefined && attribs.pid === startnode) story.start = passage.name;
      checkSceneCount(passage, story.passages.push(passage));
      // A stylesheet or a script that is not closed swallows the passages after it.
      if (CODE_PASSAGES.has(element.name) && passage.text.includes("<tw-passagedata")) continue;
      for (const child of element.children) {
        const span: Span = [child.startIndex!, child.endIndex! + 1];
        // The parser counts the rest of a broken closing tag as a part of the text after it.
        if (
          child.type === ElementType.Text &&
          [text.slice(...span), decodeHTML(text.slice(...span))].includes(child.data)
        )
          read.push(span);
      }
    }
    return story;
  });
  if (stories[0]) stories[0].surroundings = unreadParts({ path, text }, read);
  return stories;
}
