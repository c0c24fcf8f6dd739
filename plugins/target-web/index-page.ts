import type { Program } from "#schemas";

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** The scripts run in order: the player, whatever extends it, and last the story, which starts it. */
export function indexPage({ title, language }: Program, files: readonly string[]): string {
  const [styles, scripts] = [".css", ".js"].map((ending) => files.filter((file) => file.endsWith(ending)));
  return `<!doctype html>
<html lang="${escapeHtml(language)}">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${escapeHtml(title)}</title>
    <link rel="icon" href="data:," />
${styles!.map((style) => `    <link rel="stylesheet" href="${escapeHtml(style)}" />`).join("\n")}
  </head>
  <body>
    <noscript style="color: #fff">This game needs JavaScript.</noscript>
${scripts!.map((script) => `    <script src="${escapeHtml(script)}"></script>`).join("\n")}
  </body>
</html>
`;
}
