import { spawnSync } from "node:child_process";
import { NOT_UTF8, TEXT_LIMIT, TOO_LARGE, decodeText, fileRole } from "#schemas";
import type { ProjectFiles } from "#schemas";

/** Undefined if git fails or is not installed. No shell is involved. */
function git(folder: string, args: string[], input?: string): Buffer | undefined {
  const { status, stdout } = spawnSync("git", ["-c", "core.fsmonitor=false", ...args], {
    cwd: folder,
    input,
    maxBuffer: 2 ** 31,
  });
  return status === 0 ? stdout : undefined;
}

/** The commit that a revision names. The name goes to git as input, so it is never taken for an option. */
export function findCommit(folder: string, revision: string): string | undefined {
  if (revision.includes("\n")) return undefined;
  const answer = git(folder, ["cat-file", "--batch-check"], `${revision}^{commit}\n`)?.toString();
  return /^([\da-f]+) commit \d+\n$/.exec(answer ?? "")?.[1];
}

/** The project in `folder` as a commit has it. The folder may lie anywhere in the repository. */
export function readCommit(folder: string, commit: string): ProjectFiles {
  function read(args: string[], input?: string): Buffer {
    const output = git(folder, args, input);
    if (!output) throw new Error(`git could not read the commit ${commit}.`);
    return output;
  }
  const texts = new Map<string, string>();
  const assets = new Map<string, string>();
  const unreadable = new Map<string, string>();
  const wanted: { file: string; hash: string; size: number }[] = [];
  for (const entry of read(["ls-tree", "-r", "-l", "-z", commit]).toString().split("\0")) {
    const [, mode, hash = "", size, file = ""] = /^(\d+) blob (\S+) +(\d+)\t(.*)$/s.exec(entry) ?? [];
    const role = fileRole(file);
    if (role === "asset") assets.set(file, hash);
    if (role !== "text") continue;
    if (mode === "120000") unreadable.set(file, "It is a link.");
    else if (Number(size) > TEXT_LIMIT) unreadable.set(file, TOO_LARGE);
    else wanted.push({ file, hash, size: Number(size) });
  }

  const contents = read(["cat-file", "--batch"], wanted.map(({ hash }) => `${hash}\n`).join(""));
  let offset = 0;
  for (const { file, size } of wanted) {
    const start = contents.indexOf("\n", offset) + 1;
    const text = decodeText(contents.subarray(start, start + size));
    if (text === undefined) unreadable.set(file, NOT_UTF8);
    else texts.set(file, text);
    offset = start + size + 1;
  }
  return { texts, assets, unreadable };
}
