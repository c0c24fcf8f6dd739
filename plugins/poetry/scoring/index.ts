// `#poetry/scoring`: what a game needs. It imports no validator, parser or dictionary.
export { FEET, findAlliteration, findCombos, findRhyme, tagDistance, takesAnyStress } from "./patterns.ts";
export type { FoundCombo } from "./patterns.ts";
export { poolScale, sumPoints, wordParts, wordPoints } from "./points.ts";
export type { PoolScale, ScorePart } from "./points.ts";
export { DEFAULT_RULES, GRADES, affinityGain, gradeFloor, gradeOf } from "./rules.ts";
export type { Grade, Rules } from "./rules.ts";
export { comboPoints, partsFromCombos, scorePoem, toScore } from "./score.ts";
export type { PoemScore, Scoring } from "./score.ts";
export { COMBO_KINDS, FORM_TASTES, PARTS_OF_SPEECH, WORD_FLAGS } from "./types.ts";
export type { Combo, ComboKind, FormTaste, PartOfSpeech, Taste, Word, WordFlag } from "./types.ts";
