// These packages export only a loader for Node, so their files are named by path.
import gbAffixes from "../../../../node_modules/dictionary-en-gb/index.aff?url";
import gbWords from "../../../../node_modules/dictionary-en-gb/index.dic?url";
import gbLicence from "../../../../node_modules/dictionary-en-gb/license?raw";
import usAffixes from "../../../../node_modules/dictionary-en/index.aff?url";
import usWords from "../../../../node_modules/dictionary-en/index.dic?url";
import usLicence from "../../../../node_modules/dictionary-en/license?raw";

/** A Hunspell dictionary: the addresses of its two files, and the notice that must go wherever they do. */
export interface Dictionary {
  name: string;
  affixes: string;
  words: string;
  licence: string;
}

const AMERICAN = { name: "American English", affixes: usAffixes, words: usWords, licence: usLicence };
const BRITISH = { name: "British English", affixes: gbAffixes, words: gbWords, licence: gbLicence };

/** A word is right if any of them has it. There are none for a language that cannot be checked. */
export function dictionariesFor(language = "en"): Dictionary[] {
  const [base, ...parts] = language.toLowerCase().split("-");
  if (base !== "en") return [];
  if (parts.includes("us")) return [AMERICAN];
  return parts.includes("gb") ? [BRITISH] : [AMERICAN, BRITISH];
}
