import { DomHandler, DomUtils, Parser } from "htmlparser2";
import { lineCounter, pastLimit, stemOf } from "#importing";
import type { SourceText } from "#importing";
import { readPosition, readTags } from "./story.ts";
import type { Passage, TwineStory } from "./story.ts";

const { getElementsByTagName, textContent } = DomUtils;
const CODE_PASSAGES = new Map([
  ["script", { name: "Story JavaScript", tags: ["script"] }],
  ["style", { name: "Story Stylesheet", tags: ["stylesheet"] }],
]);

const MAX_NESTING = 1000;

/** The parser's work grows with the square of the depth. */
class ShallowHandler extends DomHandler {
  private readonly source: SourceText;

  constructor(source: SourceText) {
    super(undefined, { withStartIndices: true });
    this.source = source;
  }

  override onopentag(name: string, attribs: Record<string, string>): void {
    super.onopentag(name, attribs);
    if (this.tagStack.length <= MAX_NESTING) return;
    const line = lineCounter(this.source.text)(this.tagStack.at(-1)!.startIndex ?? 0);
    throw pastLimit({ file: this.source.path, line }, "Elements can nest", MAX_NESTING, "deep");
  }
}

/** A published page holds one story, and an archive any number. */
export function readHtml({ path, text }: SourceText): TwineStory[] {
  const lineAt = lineCounter(text);
  const page = new ShallowHandler({ path, text });
  new Parser(page).end(text);
  return getElementsByTagName("tw-storydata", page.root).map((root) => {
    const { name, format, startnode } = root.attribs;
    const story: TwineStory = { title: name || stemOf(path), format, passages: [], notes: [] };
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
      story.passages.push(passage);
    }
    return story;
  });
}
