import { fields, listOf, number, optional, recordOf, scalar, text, type Shape } from "./shape.ts";

const key: Shape = (value) => value === null || text(value);

const stage = fields({
  background: key,
  picture: key,
  music: key,
  ambience: key,
  tint: text,
  weather: key,
  actors: listOf(fields({ id: text, expression: optional(text), position: optional(text), turn: number })),
});

const memory = fields({
  values: listOf(fields([text, scalar])),
  visits: listOf(fields([text, number])),
  used: listOf(text),
  playthrough: optional(fields({ id: text, passes: recordOf(number), counted: recordOf(number) })),
});

export const isSave = fields({
  game: fields({ id: text, title: text }),
  savedAt: number,
  caption: text,
  run: fields({
    frames: listOf(fields({ node: text, at: listOf(fields({ id: text })), entry: memory })),
    memory,
    finished: (phase) => phase === undefined || phase === "ending" || phase === "over",
    retired: listOf(text),
  }),
  stage,
  entryStages: listOf(stage),
  backlog: listOf(fields({ speaker: optional(text), name: optional(text), spans: listOf(fields({ text })) })),
  draft: optional(fields({ entries: listOf(text) })),
});
