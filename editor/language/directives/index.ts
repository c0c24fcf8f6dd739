import type { Directive } from "../directive.ts";
import { FLOW_DIRECTIVES } from "./flow.ts";
import { HEADER_DIRECTIVES } from "./header.ts";
import { STAGE_DIRECTIVES } from "./stage.ts";

/** By name. */
export const DIRECTIVES: ReadonlyMap<string, Directive> = new Map(
  [...HEADER_DIRECTIVES, ...FLOW_DIRECTIVES, ...STAGE_DIRECTIVES].map((directive) => [
    directive.name,
    directive,
  ]),
);
