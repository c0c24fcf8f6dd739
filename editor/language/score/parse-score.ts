import type { Note, Score } from "#schemas";
import { Unreadable, attempt, failLimit, failSyntax } from "../problem.ts";
import type { Problem, Word } from "../tree.ts";
import { Voice } from "./voice.ts";

const TOKEN = /[^\s|][+#-]?\d*\.*/gu;
const MOST_TOKENS = 50_000;

interface Sheet {
  tempo: number;
  voices: Map<string, Word[]>;
}

function readLines(text: string, mostVoices: number): Sheet {
  const sheet: Sheet = { tempo: 120, voices: new Map() };
  let voice = "a";
  for (const { 0: written, index } of text.matchAll(/^.+$/gm)) {
    const line = written.replace(/\/\/.*/, "");
    const range = { from: index, to: index + line.length };
    const tempo = /^\s*tempo\b[\s:=]*(.*)/i.exec(line);
    if (tempo) {
      sheet.tempo = Number(tempo[1]);
      if (!(sheet.tempo >= 20 && sheet.tempo <= 900))
        failSyntax("A tempo is from 20 to 900 quarter notes a minute.", range);
      continue;
    }
    const label = /^\s*([abc])\s*:/i.exec(line);
    voice = label?.[1]!.toLowerCase() ?? voice;
    const start = label?.[0].length ?? 0;
    for (const token of line.slice(start).matchAll(TOKEN)) {
      const from = index + start + token.index;
      if (!sheet.voices.has(voice)) sheet.voices.set(voice, []);
      sheet.voices.get(voice)!.push({ text: token[0], from, to: from + token[0].length });
    }
    if (sheet.voices.size > mostVoices) failSyntax("A sound has one voice. Only music has three.", range);
  }
  return sheet;
}

function expandRepeats(tokens: readonly Word[]): Word[] {
  const expanded: Word[] = [];
  const open: { token: Word; start: number }[] = [];
  for (const token of tokens) {
    if (token.text === "[") open.push({ token, start: expanded.length });
    else if (!token.text.startsWith("]")) expanded.push(token);
    else {
      const { start } = open.pop() ?? failSyntax('This "]" has no "[" before it.', token);
      const times = Number(token.text.slice(1) || 2);
      if (!Number.isInteger(times) || times < 1) failSyntax("A repeat plays once or more.", token);
      const part = expanded.slice(start);
      if (start + Math.max(1, part.length) * times > MOST_TOKENS)
        failLimit("This repeat makes the piece too long.", token);
      for (let time = 1; time < times; time++) expanded.push(...part);
    }
  }
  if (open[0]) failSyntax('This "[" is never closed.', open[0].token);
  return expanded;
}

function readScore(text: string, mostVoices: number): Score {
  const { tempo, voices: written } = readLines(text, mostVoices);
  const voices = [...written.keys()].sort().map((name) => {
    const voice = new Voice(tempo);
    for (const token of expandRepeats(written.get(name)!)) voice.play(token);
    return voice;
  });
  const longest = Math.max(1, ...voices.map(({ ticks }) => ticks));
  const silence = (ticks: number): Note[] =>
    ticks > 0 ? [{ kind: "rest", period: 0, ticks, volume: 0, decay: 0 }] : [];
  return { voices: voices.map(({ notes, ticks }) => [...notes, ...silence(longest - ticks)]) };
}

/** Reads the notation of a .psg file. One with a mistake is silent. */
export function parseScore(text: string, kind: "music" | "sound"): { score: Score; problems: Problem[] } {
  const result = attempt(() => readScore(text, kind === "music" ? 3 : 1));
  return result instanceof Unreadable
    ? { score: { voices: [] }, problems: [result.problem] }
    : { score: result, problems: [] };
}
