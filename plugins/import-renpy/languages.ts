import { foldName } from "#schemas";

/** Folder names that Ren'Py games use and that are not plainly a language's name. */
const CUSTOMARY = new Map([
  ["schinese", "zh-Hans"],
  ["simplifiedchinese", "zh-Hans"],
  ["chinesesimplified", "zh-Hans"],
  ["tchinese", "zh-Hant"],
  ["traditionalchinese", "zh-Hant"],
  ["chinesetraditional", "zh-Hant"],
  ["brazilian", "pt-BR"],
  ["brazilianportuguese", "pt-BR"],
  ["ptbr", "pt-BR"],
  ["latam", "es-419"],
]);
const LETTERS = "abcdefghijklmnopqrstuvwxyz".split("");

function simplified(name: string): string {
  return foldName(name)
    .normalize("NFD")
    .replaceAll(/[^\p{L}\d]/gu, "");
}

/** The BCP 47 tag for a name under tl/: a tag, or a language's name in English or in itself. */
export function tagOf(name: string): string | undefined {
  const wanted = simplified(name);
  if (CUSTOMARY.has(wanted)) return CUSTOMARY.get(wanted);
  if (/^[a-z]{2}([_-]([a-z]{2}|[a-z]{4}))?$/i.test(name))
    return Intl.getCanonicalLocales(name.replace("_", "-"))[0];
  const codes = Intl.DisplayNames.supportedLocalesOf(
    LETTERS.flatMap((first) => LETTERS.map((second) => first + second)),
  );
  const isCalled = (code: string, language: string): boolean =>
    simplified(new Intl.DisplayNames(language, { type: "language" }).of(code) ?? "") === wanted;
  return codes.find((code) => isCalled(code, "en")) ?? codes.find((code) => isCalled(code, code));
}
