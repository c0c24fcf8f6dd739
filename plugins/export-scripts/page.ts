import { escapeUTF8 } from "entities";
import { directionOf } from "#schemas";

const STYLE = `body{max-width:44em;margin:3em auto;padding:0 1em;font:12pt/1.45 "Courier Prime","Courier New",monospace;color:#111;background:#fff}
h1{text-align:center}h2{margin-top:2.5em;font-size:1em;text-transform:uppercase;break-after:avoid}
p{white-space:pre-wrap;margin:.8em 0}a{color:inherit}small,.direction{color:#555}
.speech{margin-inline:18%;break-inside:avoid}.speech b{display:block;margin-inline-start:25%;text-transform:uppercase}
.speech b+small{margin-inline-start:15%}
.jump{text-align:end}.branch{margin-inline-start:.4em;padding-inline-start:1em;border-inline-start:1px solid #bbb}
.take{padding:.2em 0;border-top:1px solid #bbb;break-inside:avoid}.take p{margin:.3em 0}`;

/** A page that is made for reading and printing. `body` is HTML already. */
export function page(title: string, language: string, body: readonly string[]): Uint8Array {
  return new TextEncoder().encode(`<!doctype html>
<html lang="${escapeUTF8(language)}" dir="${directionOf(language)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${escapeUTF8(title)}</title>
<style>${STYLE}</style>
<h1>${escapeUTF8(title)}</h1>
${body.join("\n")}
</html>
`);
}
