import { BlobWriter, Uint8ArrayReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";
import { mediaTypeOf } from "#schemas";

/** A build of one file, such as a ROM, is that file. A page, or anything more, is a zip. */
export async function packBuild(
  files: ReadonlyMap<string, Uint8Array>,
  name: string,
  signal: AbortSignal,
): Promise<File> {
  const [first] = files;
  if (first && files.size === 1 && first[0] !== "index.html")
    return new File([new Uint8Array(first[1])], first[0]);
  const zip = new ZipWriter(new BlobWriter(), { useWebWorkers: false, dataDescriptor: false, signal });
  // Pictures and sound are compressed already.
  for (const [path, bytes] of files)
    await zip.add(path, new Uint8ArrayReader(bytes), { level: mediaTypeOf(path) ? 0 : 6 });
  return new File([await zip.close()], `${name}.zip`, { type: "application/zip" });
}
