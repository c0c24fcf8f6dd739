import { escapeUTF8 } from "entities";
import { escapeFormula, formatRows } from "#language";
import { foldName } from "#schemas";
import type { BuildInput, BuildResult, Program } from "#schemas";
import { page } from "./page.ts";
import { Reader } from "./reader.ts";

const COLUMNS = ["id", "file", "recorded", "scene", "cue", "expression", "line"] as const;
/** No character can have this id. */
const NARRATOR = "the-narrator";

type Take = Record<(typeof COLUMNS)[number], string>;

/** `folder` is where this language's recordings lie under assets/. */
function takesBySpeaker(program: Program, reader: Reader, folder: string): Map<string, Take[]> {
  const takes = new Map<string, Take[]>();
  for (const node of program.nodes) {
    const scene = reader.words(node.title);
    const options = new Map(
      node.code.flatMap((op) => (op.op === "choice" ? op.options : [])).map((option) => [option.to, option]),
    );
    let cue = "";
    let named: string | undefined;
    for (const [index, op] of node.code.entries()) {
      if (options.has(index)) cue = `▸ ${reader.words(options.get(index)!.text)}`;
      if (op.op === "direct" && op.name === "voice") named = String(op.args.asset).replace(/^voice\//, "");
      if (op.op !== "line") continue;
      const { id, speaker = NARRATOR, expression = "" } = op;
      const key = `${folder}/${named ?? id}`;
      const path = program.assets[foldName(key)];
      const line = reader.words(op.text);
      if (!takes.has(speaker)) takes.set(speaker, []);
      const file = path ?? `assets/${key}.ogg`;
      takes.get(speaker)!.push({ id, file, recorded: path ? "yes" : "no", scene, cue, expression, line });
      cue = speaker === NARRATOR ? line : `${reader.nameOf(speaker)}: ${line}`;
      named = undefined;
    }
  }
  return takes;
}

function takeHtml(take: Take, before: Take | undefined): string {
  const heading = take.scene === before?.scene ? "" : `<h2>${escapeUTF8(take.scene)}</h2>\n`;
  const cue = take.cue && `<p class="direction">${escapeUTF8(take.cue)}</p>`;
  const manner = take.expression && `(${escapeUTF8(take.expression)}) `;
  const file = `${take.recorded === "yes" ? "☑" : "☐"} ${escapeUTF8(take.file)}`;
  return `${heading}<div class="take">${cue}<p>${manner}<b>${escapeUTF8(take.line)}</b></p><small>${file}</small></div>`;
}

/** For each speaker, a page to read from and a sheet to keep track in. */
export function buildRecordingScripts({ program, settings }: BuildInput): BuildResult {
  const reader = new Reader(program);
  const folder = program.language === (settings.language ?? "en") ? "voice" : `voice/${program.language}`;
  const files = new Map<string, Uint8Array>();
  for (const [speaker, takes] of takesBySpeaker(program, reader, folder)) {
    const name = speaker === NARRATOR ? "Narrator" : reader.nameOf(speaker);
    const recorded = takes.filter((take) => take.recorded === "yes").length;
    const body = [
      `<p>Recorded: ${recorded} of ${takes.length}</p>`,
      ...takes.map((take, index) => takeHtml(take, takes[index - 1])),
    ];
    files.set(`${speaker}.html`, page(`${program.title}: ${name}`, program.language, body));
    const rows = takes.map((take) => COLUMNS.map((column) => escapeFormula(take[column])));
    files.set(`${speaker}.csv`, new TextEncoder().encode(`\uFEFF${formatRows([[...COLUMNS], ...rows])}\n`));
  }
  return { files, diagnostics: [] };
}
