import { ImportRefused, detectCast, hasExtension, stemOf } from "#importing";
import type { ImportedStory, SourceText, Sources } from "#importing";
import { anthology } from "./convert/anthology.ts";
import { convertStory } from "./convert/story.ts";
import { readHtml } from "./files/html.ts";
import { readTwee } from "./files/twee.ts";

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

  const stories = [...(source ? [source] : []), ...pages]
    .filter(({ passages }) => passages.length > 0)
    .map((story) => convertStory(story, media));
  const { path } = texts[0]!;
  if (!stories[0]) throw new ImportRefused(`${path}: The story has no passages.`);
  const story = stories.length === 1 ? stories[0] : anthology(stories, stemOf(path));
  detectCast(story.scenes);
  return story;
}
