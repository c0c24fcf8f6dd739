import * as z from "zod/mini";

export const COMMENTS_FORMAT = 1;
export const LONGEST_COMMENT = 10_000;
export const LONGEST_NAME = 60;
export const LONGEST_QUOTE = 500;

// A function, so that a bundle which never reads comments leaves zod out.
// oxlint-disable-next-line typescript/explicit-function-return-type -- the type is derived from this
function definition() {
  const upTo = (length: number): z.ZodMiniString<string> => z.string().check(z.maxLength(length));
  const common = {
    format: z.literal(COMMENTS_FORMAT),
    id: upTo(64),
    author: upTo(LONGEST_NAME),
    time: z.iso.datetime(),
  };
  const text = upTo(LONGEST_COMMENT);
  const place = z.object({
    on: z.enum(["line", "node"]),
    file: upTo(1000),
    /** Follows the line through edits, for as long as the project's document lives. */
    anchor: upTo(64),
    /** With `quote`, this finds the line in a copy of the project, or after it was cut and pasted. */
    node: z.optional(upTo(1000)),
    quote: upTo(LONGEST_QUOTE),
  });
  return z.discriminatedUnion("kind", [
    z.object({ ...common, kind: z.literal("comment"), text, place }),
    z.object({ ...common, kind: z.literal("reply"), thread: upTo(64), text }),
    z.object({ ...common, kind: z.literal("edit"), thread: upTo(64), remark: upTo(64), text }),
    z.object({ ...common, kind: z.enum(["resolve", "reopen"]), thread: upTo(64) }),
  ]);
}

/** A line of comments.jsonl. Lines are only ever added, so two versions of the file merge as their union. */
export type CommentEntry = z.infer<ReturnType<typeof definition>>;
export type CommentPlace = Extract<CommentEntry, { kind: "comment" }>["place"];

let entry: ReturnType<typeof definition> | undefined;

/** Gives undefined for a line that is damaged, or of a newer format. */
export function parseCommentEntry(line: string): CommentEntry | undefined {
  try {
    return (entry ??= definition()).safeParse(JSON.parse(line)).data;
  } catch {
    return undefined;
  }
}
