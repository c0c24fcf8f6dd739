import { foldName } from "#schemas";
import type { Diagnostic, Fix, Op, Place, PluginInput, Program, ProgramNode } from "#schemas";
import { TARGET_ID } from "../limits.ts";
import { createProfileReader } from "../profile.ts";
import type { Profile } from "../profile.ts";
import { splitLine } from "../text/split.ts";
import { checkCallDepth } from "./call-depth.ts";
import { checkDeclarations, checkFeatures } from "./declarations.ts";
import { checkLink, isLink } from "./links.ts";
import { checkNode } from "./node.ts";
import type { Finding, NodeRole } from "./node.ts";

interface Checked {
  role: NodeRole;
  findings: Finding[];
  /** The split lines of each finding, which are worked out once. */
  splits: Map<Finding, string | undefined>;
  /** The findings at their places, for as long as the node stays where it is. */
  placed?: { head: Place; diagnostics: Diagnostic[] };
}

const linksByNode = new WeakMap<ProgramNode, Op[]>();

function linksOf(node: ProgramNode): Op[] {
  const links = linksByNode.get(node) ?? node.code.filter(isLink);
  linksByNode.set(node, links);
  return links;
}

function membersOf({ pools }: Program, ids: readonly string[]): Set<string> {
  const wanted = new Set(ids.map(foldName));
  return new Set(pools.flatMap(({ id, members }) => (wanted.has(id) ? members.map(({ node }) => node) : [])));
}

function splitFixes(finding: Finding, place: Place, { splits }: Checked, { files }: PluginInput): Fix[] {
  if (finding.overflowing === undefined) return [];
  const { file, from, to, column } = place;
  if (!splits.has(finding)) {
    const text = files.texts.get(file) ?? "";
    const indent = text.slice(from - column + 1, from);
    splits.set(finding, splitLine(text.slice(from, to), finding.overflowing)?.join(`\n${indent}`));
  }
  const insert = splits.get(finding);
  if (insert === undefined)
    return [{ title: "Shorten it, or turn on paging in the cartridge's settings", changes: [] }];
  return [{ title: "Split the line", changes: [{ kind: "edit", file, from, to, insert }] }];
}

function placeFindings(node: string, checked: Checked, input: PluginInput): Diagnostic[] {
  if (checked.findings.length === 0) return [];
  const head = input.placeOf(node, 0);
  const before = checked.placed?.head;
  if (checked.placed && before?.file === head.file && before.from === head.from && before.line === head.line)
    return checked.placed.diagnostics;
  const diagnostics = checked.findings.map((finding): Diagnostic => {
    const { code, severity, message, at } = finding;
    const place = input.placeOf(node, at);
    return { code, severity, message, node, ...place, fixes: splitFixes(finding, place, checked, input) };
  });
  checked.placed = { head, diagnostics };
  return diagnostics;
}

/** Checks everything that needs no asset's bytes. A node is looked at again only when it or the profile changes. */
export function createCheck(): (input: PluginInput) => Diagnostic[] {
  const readProfile = createProfileReader();
  let cache:
    | { profile: Profile; declarations: Diagnostic[]; nodes: WeakMap<ProgramNode, Checked> }
    | undefined;

  return (input) => {
    if (!input.targets.includes(TARGET_ID)) return [];
    const { files, program } = input;
    const profile = readProfile(files, program);
    if (cache?.profile !== profile)
      cache = { profile, declarations: checkDeclarations(files, program, profile), nodes: new WeakMap() };
    const { nodes } = cache;
    const { strict } = profile.settings;
    const strictNodes = membersOf(program, Array.isArray(strict) ? strict : []);
    const offers = program.nodes.flatMap(linksOf).flatMap((op) => (op.op === "offer" ? [op.pool] : []));
    const offered = membersOf(program, offers);

    const inNodes = program.nodes.flatMap((node) => {
      const role = { isOffered: offered.has(node.id), isStrict: strict === true || strictNodes.has(node.id) };
      let checked = nodes.get(node);
      if (checked?.role.isOffered !== role.isOffered || checked.role.isStrict !== role.isStrict) {
        checked = { role, findings: checkNode(node, role, profile), splits: new Map() };
        nodes.set(node, checked);
      }
      const linked = linksOf(node).flatMap((op) =>
        checkLink(op, program, profile).map((found) => ({
          ...found,
          ...input.placeOf(node.id, op.at),
          node: node.id,
          fixes: [],
        })),
      );
      return [...placeFindings(node.id, checked, input), ...linked];
    });
    return [
      ...profile.diagnostics,
      ...cache.declarations,
      ...checkFeatures(files, program),
      ...inNodes,
      ...checkCallDepth(input, linksOf),
    ];
  };
}
