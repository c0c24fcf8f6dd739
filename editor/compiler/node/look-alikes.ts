// Lines that show as text, though their writer probably meant them to do something.

import { DIRECTIVES, NODE_KINDS, plainTextFix, replaceFix, toHalfWidth } from "#language";
import type { LineStatement, OptionStatement } from "#language";
import { NAME_PATTERN, foldName } from "#schemas";
import { fullWidthSign, looksLikeDialogue, looksLikeJump } from "../diagnostics.ts";
import type { Scope } from "./scope.ts";

const ALMOST_DIALOGUE = new RegExp(`^( *)(${NAME_PATTERN})\\s*(\\([^)]*\\)\\s*)?:\\s*(?=\\S)`, "u");
const ALMOST_JUMP = new RegExp(`^(→|⟶|➔|[–—ー=]>|-->)\\s*(${NAME_PATTERN})(?:$|\\s+@)`, "u");

const LINE_STARTS = [
  `@(?:${[...DIRECTIVES.keys()].join("|")})\\b`,
  `== *(?:${NODE_KINDS.join("|")}) `,
  `-> *(?=${NAME_PATTERN}(?:$| +@))`,
  // A row of stars is a break in the prose.
  String.raw`\* (?![* ]*$)`,
  "//",
];
const SYNTAX = new RegExp(
  String.raw`^ *(?:${LINE_STARTS.join("|")})| @(?:if |(?:once|locked)(?=$| +@))|(?<!\\)\{\{[^{}]+\}\}`,
  "giu",
);

function checkArrow(scope: Scope, statement: LineStatement, text: string): void {
  const [, arrow, name] = ALMOST_JUMP.exec(text) ?? [];
  if (!arrow || !name) return;
  const range = { from: statement.from, to: statement.from + arrow.length };
  scope.report(looksLikeJump(name), range, [
    replaceFix("Make it a jump", range, "->"),
    plainTextFix(statement),
  ]);
}

function checkSpeaker(scope: Scope, statement: LineStatement, text: string): void {
  const [start, indent = "", name = "", expression] = ALMOST_DIALOGUE.exec(text) ?? [];
  if (!start) return;
  // A name's own letters may be full-width.
  const id = scope.textOf(statement).slice(indent.length, indent.length + name.length);
  if (!scope.declarations.cast.has(foldName(id))) return;
  const range = { from: statement.from, to: statement.from + start.length };
  const fixes = expression ? [] : [replaceFix("Make it dialogue", range, `${indent}${id}: `)];
  scope.report(looksLikeDialogue(id), range, [...fixes, plainTextFix(statement)]);
}

function checkWideSigns(scope: Scope, from: number, written: string, narrow: string): void {
  const match = [...narrow.matchAll(SYNTAX)].find(({ 0: signs, index }) => {
    // Real braces may hold wide text in quotation marks.
    return !written.startsWith(signs.startsWith("{{") ? "{{" : signs, index);
  });
  if (!match) return;
  const { 0: meant, index } = match;
  const range = { from: from + index, to: from + index + meant.length };
  const firstSign = range.from + meant.search(/\S/);
  scope.report(fullWidthSign(meant.trim()), range, [
    replaceFix("Use plain signs and spaces", range, meant),
    replaceFix("Show it as text", { from: firstSign, to: firstSign }, "\\"),
  ]);
}

export function checkLookAlikes(scope: Scope, statement: LineStatement | OptionStatement): void {
  const written = scope.textOf(statement);
  const narrow = toHalfWidth(written);
  if (narrow !== written) checkWideSigns(scope, statement.from, written, narrow);
  if (statement.kind === "option" || statement.speaker) return;
  checkArrow(scope, statement, narrow);
  checkSpeaker(scope, statement, narrow);
}
