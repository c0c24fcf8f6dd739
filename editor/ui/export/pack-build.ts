import { zipSync, type Zippable } from "fflate";
import { mediaTypeOf } from "#schemas";

/** A build of one file, such as a ROM, is that file. A page, or anything more, is a zip. */
export function packBuild(files: ReadonlyMap<string, Uint8Array>, name: string): File {
  const [first] = files;
  if (first && files.size === 1 && first[0] !== "index.html")
    return new File([new Uint8Array(first[1])], first[0]);
  const entries: Zippable = {};
  // Pictures and sound are compressed already.
  for (const [path, bytes] of files) entries[path] = [bytes, { level: mediaTypeOf(path) ? 0 : 3 }];
  return new File([new Uint8Array(zipSync(entries))], `${name}.zip`, { type: "application/zip" });
}
