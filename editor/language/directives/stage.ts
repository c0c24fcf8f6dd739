import type { Directive, Parameter } from "../directive.ts";

const transition: Parameter = {
  name: "transition",
  label: "Transition",
  type: "word",
  words: ["fade", "cut", "black", "wipe"],
  optional: true,
  lead: "with",
};

const movement: Parameter = {
  name: "transition",
  label: "Movement",
  type: "word",
  words: ["fade", "slide", "cut"],
  optional: true,
  lead: "with",
};

export const STAGE_DIRECTIVES: Directive[] = [
  {
    name: "background",
    role: "stage",
    label: "Background",
    summary: "Changes the place, and clears the stage of characters and any picture.",
    example: "@background quay_dusk with fade",
    parameters: [
      { name: "asset", label: "Background", type: "asset", folder: "backgrounds", allowsNone: true },
      transition,
    ],
  },
  {
    name: "tint",
    role: "stage",
    label: "Time of day",
    summary: "Colours the stage for a time of day, until the next `@tint`.",
    example: "@tint dusk",
    parameters: [{ name: "tint", label: "Light", type: "word", words: ["day", "dawn", "dusk", "night"] }],
  },
  {
    name: "show",
    role: "stage",
    label: "Show a character",
    summary: "Brings a character on, moves them or changes their expression.",
    example: "@show mara (warm) at left with slide",
    parameters: [
      { name: "character", label: "Character", type: "character" },
      { name: "expression", label: "Expression", type: "expression", optional: true },
      {
        name: "position",
        label: "Position",
        type: "word",
        words: ["far_left", "left", "center", "right", "far_right"],
        optional: true,
        lead: "at",
      },
      movement,
    ],
  },
  {
    name: "hide",
    role: "stage",
    label: "Hide a character",
    summary: "Takes a character off the stage, or everyone when it names nobody.",
    example: "@hide mara",
    parameters: [{ name: "character", label: "Character", type: "character", optional: true }, movement],
  },
  {
    name: "picture",
    role: "stage",
    label: "Picture",
    summary: "Fills the screen with a picture, until `@picture none` or the next background.",
    example: "@picture first_kiss",
    parameters: [
      { name: "asset", label: "Picture", type: "asset", folder: "pictures", allowsNone: true },
      transition,
    ],
  },
  {
    name: "effect",
    role: "stage",
    label: "Effect",
    summary: "Plays an effect. Rain, snow and petals go on until `@effect none` or the next background.",
    example: "@effect shake",
    parameters: [
      {
        name: "effect",
        label: "Effect",
        type: "word",
        words: ["shake", "flash", "hearts", "sparkles", "rain", "snow", "petals", "none"],
      },
    ],
  },
  {
    name: "music",
    role: "stage",
    label: "Music",
    summary: "Fades to a piece of music, which loops until `@music none` or the next piece.",
    example: "@music harbour",
    parameters: [{ name: "asset", label: "Music", type: "asset", folder: "music", allowsNone: true }],
  },
  {
    name: "ambience",
    role: "stage",
    label: "Ambience",
    summary: "Loops a sound under the music, until `@ambience none` or the next one.",
    example: "@ambience rain",
    parameters: [{ name: "asset", label: "Ambience", type: "asset", folder: "ambience", allowsNone: true }],
  },
  {
    name: "sound",
    role: "stage",
    label: "Sound",
    summary: "Plays a sound once.",
    example: "@sound bell",
    parameters: [{ name: "asset", label: "Sound", type: "asset", folder: "sounds" }],
  },
  {
    name: "voice",
    role: "stage",
    label: "Voice",
    summary: "Plays a recording with the next line.",
    example: "@voice mara_late",
    parameters: [{ name: "asset", label: "Recording", type: "asset", folder: "voice" }],
  },
  {
    name: "screen",
    role: "stage",
    label: "Open a screen",
    summary: "Opens one of the game's extra screens. The terminal, route search and the MSX2 pass over it.",
    example: "@screen achievements",
    parameters: [{ name: "screen", label: "Screen", type: "screen" }],
  },
  {
    name: "wait",
    role: "stage",
    label: "Wait",
    summary: "Pauses for a number of milliseconds. A click ends the pause.",
    example: "@wait 800",
    parameters: [{ name: "milliseconds", label: "Milliseconds", type: "number" }],
  },
];
