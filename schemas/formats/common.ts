import { z } from "zod";
import { NAME_PATTERN } from "../names.ts";

// `expected` finishes the sentence "… must be" in the message that a writer gets.

export const name = z.string().meta({
  pattern: `^${NAME_PATTERN}$`,
  expected: "a name of letters, digits and _, not starting with a digit",
});

export const color = z
  .string()
  .regex(/^#([0-9a-fA-F]{3}|[0-9a-fA-F]{6})$/)
  .meta({ expected: 'a colour in quotes, such as "#d98e73"' });

/** YAML reads `title: 1984` as a number, and the writer means the text. */
export const words = z.union([z.string(), z.number()]).meta({ expected: "text" });

export const value = z
  .union([z.boolean(), z.number(), z.string()])
  .meta({ expected: "true, false, a number or text" });
