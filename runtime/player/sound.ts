// The player's sound alone, for a preview that draws its own picture.
export { Mixer } from "./mixer.ts";
export { withScores } from "./score-source.ts";
