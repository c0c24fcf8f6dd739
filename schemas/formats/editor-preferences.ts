import * as z from "zod/mini";

export const PREFERENCES_FORMAT = 1;

// A function, so that a bundle which never reads preferences leaves zod out.
// oxlint-disable-next-line typescript/explicit-function-return-type -- the type is derived from this
function definition() {
  return z.object({
    format: z.literal(PREFERENCES_FORMAT),
    theme: z.enum(["system", "light", "dark"]),
    /** What teammates see beside this writer's caret and comments. */
    name: z.optional(z.string()),
    /** The script's spell check is on unless this is false. */
    spelling: z.optional(z.boolean()),
    /** The areas of the window that are put away. */
    collapsed: z.array(z.string()),
    /** For each split of the window, the percentage that each side takes. */
    sizes: z.record(z.string(), z.record(z.string(), z.number())),
  });
}

/** How one browser shows the editor. It is kept in localStorage. */
export type EditorPreferences = z.infer<ReturnType<typeof definition>>;

/** Damaged preferences give undefined. */
export function parsePreferences(json: string): EditorPreferences | "too-new" | undefined {
  let stored: unknown;
  try {
    stored = JSON.parse(json);
  } catch {
    return undefined;
  }
  const newer = z.object({ format: z.number().check(z.gt(PREFERENCES_FORMAT)) });
  return newer.safeParse(stored).success ? "too-new" : definition().safeParse(stored).data;
}
