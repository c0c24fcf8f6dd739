import { countOf } from "../kit/index.ts";
import type { Asset } from "./catalogue.ts";

export function describeUsage({ uses, isUnused }: Asset): string {
  if (isUnused) return "The game does not use it, so exports leave it out";
  return uses.length > 0
    ? `Used in ${countOf(uses.length, "place")}`
    : "The game uses it, though no line names it";
}
