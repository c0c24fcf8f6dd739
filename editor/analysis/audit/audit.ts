import { planPath, readPlanFile, type Compilation } from "#compiler";
import { STATUSES } from "#language";
import { PLAN_FILE, foldName } from "#schemas";
import type { PacingRules, PlanItem } from "#schemas";
import { findLoops, orderFrom } from "../story/loops.ts";
import { gatherEvidence, type Evidence } from "./evidence.ts";

export type Status = (typeof STATUSES)[number];

export interface AuditItem {
  /** Folded. */
  id: string;
  /** Its key in plan.yaml, if it has one. */
  key?: string;
  title: string;
  isScene: boolean;
  /** As the writer marked it. */
  marked: Status;
  /** As the audit finds it: "done" only if nothing speaks against that. */
  status: Status;
  /** Where the mark and the text disagree, or the plan names something that is not there. */
  remark?: string;
  words: number;
  target?: number;
  /** The ids of what it comes after. */
  after: string[];
  /** The titles of what it comes after and is not done. */
  waitsFor: string[];
}

export interface Audit {
  items: AuditItem[];
  /** The first item that is not done and waits for nothing. */
  next?: AuditItem;
  words: number;
  target?: number;
  /** How many scenes have no status and are not in the plan. */
  untracked: number;
  pacing: PacingRules;
  /** Why plan.yaml could not be read in full. */
  problem?: string;
}

type Project = Pick<Compilation, "chapters" | "nodes" | "diagnostics" | "declarations" | "stats">;

/** Without a target, a scene with this many words is more than an idea. */
const WRITTEN_WORDS = 50;

function judge(
  marked: Status,
  target: number | undefined,
  parts: Evidence[],
): Pick<AuditItem, "status" | "remark" | "words"> {
  const words = parts.reduce((sum, part) => sum + part.words, 0);
  const faults = new Set(parts.flatMap((part) => part.faults));
  if (words === 0 && target !== undefined) faults.add("no text");
  if (marked === "done" && faults.size > 0)
    return {
      words,
      status: "draft",
      remark: `Marked done, but it has ${new Intl.ListFormat("en-GB").format(faults)}.`,
    };
  const looksFinished = marked === "idea" && faults.size === 0 && words >= (target ?? WRITTEN_WORDS);
  return {
    words,
    status: marked,
    remark: looksFinished ? "Still marked as an idea, but it looks finished." : undefined,
  };
}

/** Finds the items that wait for themselves, by way of others or not. */
function findCircles(waits: Map<string, string[]>): string[] {
  const ids = [...waits.keys()];
  const numbers = new Map(ids.map((id, index) => [id, index]));
  const successors = [...waits.values()].map((others) => others.flatMap((other) => numbers.get(other) ?? []));
  const inLoop = findLoops(orderFrom(ids.keys(), successors), successors);
  return ids.filter((_, index) => inLoop[index]);
}

/** Holds each status in the scripts and in plan.yaml against the text. */
export function auditStory(project: Project, texts: ReadonlyMap<string, string>): Audit {
  const { nodes, chapters, declarations } = project;
  const { value: plan, diagnostics } = readPlanFile(texts.get(PLAN_FILE));
  const evidence = gatherEvidence(project, texts);
  const renamed = new Map(
    Object.entries(declarations.settings.renamed?.scenes ?? {}).map(([from, to]) => [foldName(from), to]),
  );
  const idOf = (name: string): string =>
    foldName(nodes.has(foldName(name)) ? name : (renamed.get(foldName(name)) ?? name));

  const planned = new Map<string, PlanItem & { key?: string }>(
    Object.entries(plan.items ?? {}).map(([key, item]) => [idOf(key), { key, ...item }]),
  );
  const needed = new Set([...planned.values()].flatMap(({ after = [] }) => after.map(idOf)));
  for (const { id, status } of nodes.values())
    if (!planned.has(id) && (status || needed.has(id))) planned.set(id, {});

  const items = new Map<string, AuditItem>();
  const paths = chapters.map(({ file }) => planPath(file));
  const covered = new Set<string>();
  for (const [id, { key, title, status, words: target, scenes = [], chapter, after = [] }] of planned) {
    const node = nodes.get(id);
    const folder = chapter === undefined ? undefined : planPath(String(chapter));
    const files = folder ? chapters.filter((_, index) => paths[index]!.startsWith(folder)) : [];
    const parts = new Set([id, ...scenes.map(idOf), ...files.flatMap((file) => file.nodes)]);
    for (const part of parts) if (nodes.has(part)) covered.add(part);
    const marked =
      STATUSES.find((known) => known === foldName(node?.status ?? status ?? "")) ?? (node ? "draft" : "idea");
    const found = [...parts].flatMap((part) => evidence.get(part) ?? []);
    const unwritten = scenes.filter((scene) => !nodes.has(idOf(scene)));
    if (unwritten.length > 0)
      found.push({ words: 0, faults: unwritten.map((scene) => `no scene "${scene}"`) });
    const verdict = judge(marked, target, found);
    const unknown = after.find((name) => !planned.has(idOf(name)));
    if (unknown !== undefined)
      verdict.remark ??= `It comes after "${unknown}", which is no scene and no item.`;
    const name = String(title ?? node?.title ?? node?.name ?? key);
    items.set(id, {
      id,
      key,
      title: name,
      isScene: node !== undefined,
      marked,
      target,
      after: after.map(idOf),
      waitsFor: [],
      ...verdict,
    });
  }

  const waits = new Map<string, string[]>();
  for (const [id, item] of items) {
    const open = item.after.filter((other) => items.get(other)?.status !== "done");
    item.waitsFor = open.map((other) => items.get(other)?.title ?? other);
    if (open.length > 0) waits.set(id, open);
  }
  for (const id of findCircles(waits))
    items.get(id)!.remark ??= "It can never start, because it comes after itself.";

  const list = [...items.values()];
  return {
    items: list,
    next: list.find(({ status, waitsFor }) => status !== "done" && waitsFor.length === 0),
    words: project.stats.words,
    target: plan.words,
    untracked: nodes.size - covered.size,
    pacing: plan.pacing ?? {},
    problem: diagnostics[0] && `${PLAN_FILE}, line ${diagnostics[0].line}: ${diagnostics[0].message}`,
  };
}
