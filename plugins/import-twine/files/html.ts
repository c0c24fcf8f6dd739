import { DomUtils, parseDocument } from "htmlparser2";
import { stemOf } from "#importing";
import type { SourceText } from "#importing";
import { lineCounter, readPosition, readTags } from "./story.ts";
import type { Passage, TwineStory } from "./story.ts";

const { getElementsByTagName, textContent } = DomUtils;
const CODE_PASSAGES = new Map([
  ["script", { name: "Story JavaScript", tags: ["script"] }],
  ["style", { name: "Story Stylesheet", tags: ["stylesheet"] }],
]);

/** A published page holds one story, and an archive any number. */
export function readHtml({ path, text }: SourceText): TwineStory[] {
  const lineAt = lineCounter(text);
  return getElementsByTagName("tw-storydata", parseDocument(text, { withStartIndices: true })).map((root) => {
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
