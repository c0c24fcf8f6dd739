import { messageOf } from "#schemas";

const CAUSES: Record<string, string> = {
  ENOENT: "There is no such file or folder.",
  ENOSPC: "The disk is full.",
  EDQUOT: "The disk quota is used up.",
  EFBIG: "The disk does not take a file so large.",
  EACCES: "Permission is denied.",
  EPERM: "Permission is denied.",
  EROFS: "The disk is read-only.",
  EBUSY: "Another program has locked it.",
  EISDIR: "A folder has that name.",
  ERR_FS_EISDIR: "A folder has that name.",
  ENOTDIR: "A part of its path is a file.",
  EEXIST: "A file has that name.",
  ELOOP: "It is a link that leads back to itself.",
  ENAMETOOLONG: "The name is too long.",
};

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

export function isMissing(error: unknown): boolean {
  return codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";
}

/** Why a file operation failed, as a sentence for a writer. */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error) ?? ""] ?? messageOf(error);
}
