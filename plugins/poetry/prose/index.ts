// `#poetry/prose`: reads running text with a project's word sheets. Its grammar and spelling rules are English.
export { composeLine, paletteFor } from "./compose.ts";
export { fluency, imagery, musicality, resonance, sense, surprise, unity, variety } from "./measures.ts";
export { beatsOf, meterFit, rhymes, schemeOf, syllablesOf } from "./sound.ts";
export { foldWords, hasPhrase, knownWords, readLine, readToken } from "./tokens.ts";
export type { Token } from "./tokens.ts";
export { packVocabulary, unpackVocabulary } from "./vocabulary.ts";
export type { PackedVocabulary, Vocabulary } from "./vocabulary.ts";
