import { NAME, keywordOf, restOf } from "../lines.ts";
import type { Line } from "../lines.ts";
import { parametersOf } from "./functions.ts";

export interface Assignment {
  line: Line;
  target: string;
  /** As in "+=". Empty for a plain one. */
  operator: string;
  source: string;
  /** It takes effect before the game starts. */
  isInit: boolean;
}

/** What all the Python of a game defines and changes. */
export interface Survey {
  /** By the name that they give a value to. */
  assignments: Map<string, Assignment[]>;
  functions: Map<string, Line>;
  /** The lists and sets that gain and lose members. */
  collections: Set<string>;
  /** The lists and dictionaries that have members changed in place. */
  changed: Set<string>;
}

const PATH = String.raw`${NAME}(?:\.${NAME})*`;
const ASSIGNMENT = new RegExp(String.raw`^(${PATH}(?:\[[^\]]*\])*)\s*(\/\/|[-+*/%]?)=(?!=)\s*([^]+)$`, "u");
export const CALL = new RegExp(String.raw`^(${PATH})\s*\(([^]*)\)$`, "u");
export const MEMBERSHIP_CHANGE = /^(.+)\.(append|add|remove|discard)$/;
const INIT_PRIORITY = /^-?\d+\s+/;

export function withoutStore(name: string): string {
  return name.replace(/^(renpy\.)?store\./, "");
}

export function readAssignment(line: Line, code: string, isInit = false): Assignment | undefined {
  const [, target, operator = "", source = ""] = ASSIGNMENT.exec(code) ?? [];
  return target ? { line, target: withoutStore(target), operator, source, isInit } : undefined;
}

export function isPythonBlock({ text }: Line): boolean {
  return /^(init\s+(-?\d+\s+)?)?python\b[^"']*:$/.test(text);
}

function noteCode(survey: Survey, line: Line, code: string, isInit: boolean): void {
  const assignment = readAssignment(line, code, isInit);
  const collection = MEMBERSHIP_CHANGE.exec(CALL.exec(code)?.[1] ?? "")?.[1];
  if (collection) survey.collections.add(withoutStore(collection));
  if (!assignment) return;
  const [name = "", key] = assignment.target.split("[");
  if (key !== undefined) survey.changed.add(name);
  else if (survey.assignments.has(name)) survey.assignments.get(name)!.push(assignment);
  else survey.assignments.set(name, [assignment]);
}

function notePython(survey: Survey, lines: Line[], isInit: boolean): void {
  for (const line of lines) {
    const keyword = keywordOf(line);
    if (keyword === "def") survey.functions.set(restOf(line).replace(/\s*\([^]*/, ""), line);
    else if (keyword !== "class") noteCode(survey, line, line.text, isInit);
    if (keyword !== "def" && keyword !== "class") notePython(survey, line.block, false);
  }
}

function noteScript(survey: Survey, lines: Line[], inInit: boolean): void {
  for (const line of lines) {
    const keyword = keywordOf(line);
    const isInit = inInit || keyword === "init";
    if (keyword === "$") noteCode(survey, line, line.text.slice(1).trim(), isInit);
    else if (keyword === "define" || keyword === "default")
      noteCode(survey, line, restOf(line).replace(INIT_PRIORITY, ""), true);
    else if (keyword === "return" && restOf(line)) noteCode(survey, line, `_return = ${restOf(line)}`, false);
    else if (isPythonBlock(line)) notePython(survey, line.block, isInit);
    else if (keyword !== "screen" && keyword !== "translate") noteScript(survey, line.block, isInit);
    if (keyword === "label")
      for (const { name } of parametersOf(line)) noteCode(survey, line, `${name} = None`, false);
  }
}

export function surveyPython(lines: Line[]): Survey {
  const survey: Survey = {
    assignments: new Map(),
    functions: new Map(),
    collections: new Set(),
    changed: new Set(),
  };
  noteScript(survey, lines, false);
  return survey;
}
