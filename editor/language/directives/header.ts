import type { Directive } from "../directive.ts";

export const STATUSES = ["idea", "draft", "done"] as const;

export const HEADER_DIRECTIVES: Directive[] = [
  {
    name: "title",
    role: "header",
    label: "Title",
    summary: "What the map, an offer and the gallery of endings call this node.",
    example: "@title Watch the wake",
    parameters: [{ name: "title", label: "Title", type: "prose" }],
  },
  {
    name: "with",
    role: "header",
    label: "Partner",
    summary: "The character that this node is about. `char` stands for them.",
    example: "@with mara",
    parameters: [{ name: "character", label: "Partner", type: "character" }],
  },
  {
    name: "pool",
    role: "header",
    label: "Pool",
    summary: "Puts this node in a pool, for `@draw` and `@offer`. A node may be in several.",
    example: "@pool passengers",
    parameters: [{ name: "pool", label: "Pool", type: "pool" }],
  },
  {
    name: "when",
    role: "header",
    label: "Requirement",
    summary: "What must hold for a pool or `-> ending` to pick this node. Several must all hold.",
    example: "@when mara.trust >= 2",
    parameters: [{ name: "when", label: "Requirement", type: "formula", yields: "boolean" }],
  },
  {
    name: "priority",
    role: "header",
    label: "Priority",
    summary: "Of the nodes that could be picked, only those with the lowest number are. The default is 100.",
    example: "@priority 1",
    parameters: [{ name: "priority", label: "Priority", type: "number" }],
  },
  {
    name: "weight",
    role: "header",
    label: "Weight",
    summary: "How likely `@draw` is to pick this node, against the others. The default is 1.",
    example: "@weight 1 + mara.trust",
    parameters: [{ name: "weight", label: "Weight", type: "formula", yields: "whole" }],
  },
  {
    name: "once",
    role: "header",
    label: "Only once",
    summary: "A pool passes over this node after its first visit.",
    example: "@once",
    parameters: [],
  },
  {
    name: "status",
    role: "header",
    label: "Status",
    summary: "How far along the writing is. It changes nothing in play.",
    example: "@status draft",
    parameters: [{ name: "status", label: "Status", type: "word", words: STATUSES }],
  },
];
