import { expect, test } from "vitest";
import { languageFrom } from "./languages.ts";

test("a language is found by its name in English, by its own, or by its tag", () => {
  const typed = ["spanish", "Espanol", "日本語", "Brazilian Portuguese", "fr_ca", "Elvish"];
  expect(typed.map(languageFrom)).toEqual(["es", "es", "ja", "pt-BR", "fr-CA", undefined]);
});
