import { CORE_DIAGNOSTICS, FILTERS } from "#compiler";
import { DIRECTIVES } from "#language";
import type { Directive, Parameter } from "#language";
import type { DiagnosticKind, ExampleFiles } from "#schemas";
import { achievementRow } from "../../plugins/achievements/format.ts";
import { POETRY_FORMATS } from "../../plugins/poetry/formats/rows.ts";
import { MSX2_FORMATS } from "../../plugins/target-msx2/settings/format.ts";
import { generateJsonSchemas, toJsonSchemaText } from "../../schemas/generate.ts";
import { PLUGINS } from "../app/plugins.ts";
import { PUZZLE_FORMATS } from "../app/puzzle-formats.ts";

const NOTICE = "<!-- Made by `npm run generate` from the declarations in the code. -->";
const ROLES = { header: "Header lines", flow: "Flow and variables", stage: "Stage directions" };

export const ALL_DIAGNOSTICS: DiagnosticKind[] = [
  ...CORE_DIAGNOSTICS,
  ...PLUGINS.flatMap((plugin) => plugin.diagnostics ?? []),
];

function usage(parameter: Parameter): string {
  const value = parameter.type === "word" ? parameter.words.join("\\|") : parameter.label.toUpperCase();
  const orNone = parameter.type === "asset" && parameter.allowsNone ? "\\|none" : "";
  const words = `${parameter.lead ? `${parameter.lead} ` : ""}${value}${orNone}`;
  return parameter.optional ? `[${words}]` : words;
}

function directiveRow({ name, parameters, summary, example }: Directive): string {
  return `| \`${[`@${name}`, ...parameters.map(usage)].join(" ")}\` | ${summary} | \`${example}\` |`;
}

function directivesPage(): string {
  const sections = Object.entries(ROLES).map(([role, title]) => {
    const rows = [...DIRECTIVES.values()].filter((directive) => directive.role === role).map(directiveRow);
    return [`## ${title}`, "", "| Directive | Meaning | Example |", "|---|---|---|", ...rows].join("\n");
  });
  const filters = Object.entries(FILTERS).map(([name, summary]) => `| \`${name}\` | ${summary} |`);
  return [
    "# Directives and filters",
    NOTICE,
    "A node is a scene, a date or an ending, and its header lines go straight under its `==` line. [The language](language.md) has the rules.",
    'You supply the words in capitals. Parts in square brackets may be left out, and so may the words "at", "for" and "with".',
    ...sections,
    "## Filters",
    "A filter changes how a value is shown in text. Each follows a `|`, as in `{{mara.pronoun.subject|cap|verb is}}`.",
    ["| Filter | Meaning |", "|---|---|", ...filters].join("\n"),
  ].join("\n\n");
}

function showFiles(heading: string, files: ExampleFiles, other: ExampleFiles): string[] {
  const differing = Object.entries(files).filter(([path, text]) => other[path] !== text);
  return differing.map(
    ([path, text]) =>
      `${heading}, in \`${path}\`:\n\n\`\`\`\n${text.trimEnd().replaceAll(/^(?=[<=>]{7})/gm, " ")}\n\`\`\``,
  );
}

function problemsPage(): string {
  const sections = ALL_DIAGNOSTICS.flatMap(({ code, severity, summary, example: { wrong, fixed } }) => [
    `## ${code}`,
    `*${severity}.* ${summary}`,
    ...showFiles("Wrong", wrong, fixed),
    ...showFiles("Fixed", fixed, wrong),
  ]);
  const lead = [
    "An error stops `play` and an export. A warning or an info stops nothing. A node is a scene, a date or an ending.",
    "The `msx2-` problems appear only while the MSX2 is a target: in `targets`, chosen beside **Export**, or being built.",
    "Each example is run by the tests, in a small project that has the character `mara` and the variable `coins`. Only the files that the fix changes are shown.",
  ];
  return ["# Problems", NOTICE, ...lead, ...sections].join("\n\n");
}

/** The text of every generated file, by its path in the repository. */
export function generatedFiles(): Map<string, string> {
  const pluginSchemas = Object.entries({
    ...POETRY_FORMATS,
    ...MSX2_FORMATS,
    ...PUZZLE_FORMATS,
    "plugins/achievements/schema.json": achievementRow,
  }).map(([path, format]) => [path, toJsonSchemaText(format)] as const);
  return new Map([
    ...generateJsonSchemas(),
    ...pluginSchemas,
    ["docs/directives.md", `${directivesPage()}\n`],
    ["docs/problems.md", `${problemsPage()}\n`],
  ]);
}
