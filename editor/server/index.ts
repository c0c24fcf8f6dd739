export { readFolder } from "./read-folder.ts";
export { writeTextFile } from "./write-file.ts";
