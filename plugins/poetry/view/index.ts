// `#poetry/view`: the desk that every poem puzzle is played on, and the parts that boards are made of.
export { Portrait } from "./judges.tsx";
export { keepInView } from "./motion.ts";
export type { DeskOptions } from "./desk.tsx";
export { DESKS, addPoemPuzzle } from "./register.tsx";
export { Tiles, WordBank } from "./tiles.tsx";
export type { BoardProps, Feel } from "./types.ts";
export { useReorder } from "./use-reorder.ts";
export { useSay } from "./use-say.ts";
export type { Say } from "./use-say.ts";
