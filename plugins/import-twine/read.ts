import { ImportRefused, detectCast, hasExtension, stemOf } from "#importing";
import type { ImportedStory, SourceText, Sources } from "#importing";
import { anthology } from "./convert/anthology.ts";
import { convertStory } from "./convert/story.ts";
import { readHtml } from "./files/html.ts";
import { isStyleOrMedia } from "./files/story.ts";
import { readTwee } from "./files/twee.ts";
import { isLibrary } from "./parse.ts";
import { wordingOf } from "./wording.ts";

function isPage({ path }: SourceText): boolean {
  return hasExtension(path, ["html", "htm"]);
}

export function readTwine({ texts, media }: Sources): ImportedStory {
  const twee = texts.filter((file) => !isPage(file));
  const source = twee.length > 0 ? readTwee(twee) : undefined;
  // A folder of Twee often holds the page that was built from it.
  const published = texts.filter(isPage).flatMap(readHtml);
  const pages = published.filter(({ title }) => title !== source?.title);
  if (pages.length < published.length)
    source?.notes.push("A page holds the same story as the Twee files, and was left out.");

  const read = [...(source ? [source] : []), ...pages];
  const stories = read
    .filter(({ passages }) => passages.length > 0)
    .map((story) => convertStory(story, media));
  const { path } = texts[0]!;
  if (!stories[0]) throw new ImportRefused(`${path}: The story has no passages.`);
  const story = stories.length === 1 ? stories[0] : anthology(stories, stemOf(path));
  detectCast(story.scenes);
  const passages = read
    .flatMap((one) => one.passages)
    .filter((one) => !isStyleOrMedia(one) && !isLibrary(one));
  return { ...story, wording: wordingOf([...passages, ...read.flatMap((one) => one.surroundings)]) };
}
