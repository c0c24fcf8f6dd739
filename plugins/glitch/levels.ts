export const GLITCH_LEVEL = "glitch.level";

/** The level at which each effect begins. */
export const FROM = { flicker: 1, faces: 3, distortion: 5, shuffle: 6, names: 8 };
