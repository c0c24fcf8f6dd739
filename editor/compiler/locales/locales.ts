import { advice, placeProblems, problem, schema } from "#language";
import { comparePaths, languageOfFile } from "#schemas";
import type { Diagnostic, PluginInput, ProgramNode, Translation } from "#schemas";
import { Locale } from "./locale.ts";
import type { Source } from "./locale.ts";
import { textsOfNode } from "./sources.ts";

interface CompiledLocales {
  translations: Translation[];
  diagnostics: Diagnostic[];
  placeOf: PluginInput["placeOfTranslation"];
}

function passedOver(path: string, cause: string, fix: string): Diagnostic[] {
  const complaint = { ...schema(`This file is passed over: ${cause}`), severity: "warning" as const };
  return placeProblems([problem(complaint, { from: 0, to: 0 }, [advice(fix)])], "", path);
}

/** Compiles every file of locales/. */
export class Locales {
  private byPath = new Map<string, Locale>();

  compile(texts: ReadonlyMap<string, string>, source: Source): CompiledLocales {
    const earlier = this.byPath;
    const byLanguage = new Map<string, Locale>();
    const diagnostics: Diagnostic[][] = [];
    this.byPath = new Map();
    for (const path of [...texts.keys()]
      .filter((file) => languageOfFile(file) !== undefined)
      .sort(comparePaths)) {
      const language = languageOfFile(path);
      if (!language) {
        diagnostics.push(
          passedOver(path, "its name is no language's tag.", "Call it ja.csv, pt-BR.csv or the like"),
        );
      } else if (byLanguage.has(language)) {
        diagnostics.push(
          passedOver(path, `another one is also for ${language}.`, "Import it, then delete it"),
        );
      } else {
        const locale = earlier.get(path) ?? new Locale(path, language);
        locale.compile(texts.get(path)!, source);
        this.byPath.set(path, locale);
        byLanguage.set(language, locale);
        diagnostics.push(locale.diagnostics);
      }
    }
    let nodes: Map<string, ProgramNode> | undefined;
    return {
      translations: [...byLanguage.values()].map((locale) => locale.translation),
      diagnostics: diagnostics.flat(),
      placeOf(language, id, at) {
        nodes ??= new Map(source.program.nodes.map((node) => [node.id, node]));
        const node = nodes.get(id);
        const text =
          node && textsOfNode(source.compiled.get(id)!, node).find(({ place }) => place?.at === at);
        return text && byLanguage.get(language)?.placeOf(text.id);
      },
    };
  }
}
