import { COMMENTS_FILE, LAYOUT_FILE, STRINGS_FILE } from "#schemas";

/** What a new project's folder gets for git, by path. */
export const GIT_FILES = {
  ".gitignore": ".scenewright/\nbuild/\n",
  ".gitattributes": `${LAYOUT_FILE} merge=union\n${STRINGS_FILE} merge=union\n${COMMENTS_FILE} merge=union\n`,
};
