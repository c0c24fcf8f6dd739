const IRREGULAR = new Map([
  ["is", "are"],
  ["was", "were"],
  ["has", "have"],
  ["does", "do"],
  ["goes", "go"],
  ["'s", "'re"],
  ["’s", "’re"],
]);

/** Verbs that end in "e", although their "he" form ends like one that takes "es" or "ies". */
const KEEPS_E = /^(?:un|be)?(?:d|l|t|v)ies$|^aches$/;

function theyForm(verb: string): string {
  const [, stem = verb, negation = ""] = /^(.+?)(n['’]t)?$/u.exec(verb) ?? [];
  const irregular = IRREGULAR.get(stem);
  if (irregular) return irregular + negation;
  if (KEEPS_E.test(verb)) return verb.slice(0, -1);
  if (verb.endsWith("ies")) return `${verb.slice(0, -3)}y`;
  if (/(?:ss|sh|ch|x|zz|tz|cho|do|ocus)es$/.test(verb)) return verb.slice(0, -2);
  return verb.endsWith("s") && !verb.endsWith("ss") ? verb.slice(0, -1) : verb;
}

/** An English verb as it follows "she" and "they". It is given in its "she" form, or as "tries/try". */
export function verbForms(written: string): { singular: string; plural: string } {
  const [singular = "", plural] = written.split("/").map((form) => form.trim());
  return { singular, plural: plural ?? theyForm(singular) };
}
