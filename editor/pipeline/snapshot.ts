import type { Compilation } from "#compiler";
import type { JsonProgram, Range } from "#schemas";

export interface NodePlace extends Range {
  file: string;
  /** The line of its "==", from 1. */
  line: number;
}

/** The page's copy of the latest compilation. `program.nodes` is unpacked when it is first read. */
export interface Snapshot extends Compilation {
  /** How many updates of the files it includes. Its offsets are current when this equals `Pipeline.version`. */
  version: number;
  /** The program for handing on to another thread. */
  packed: JsonProgram;
  /** The same object for as long as the story is only reworded, which changes no route. */
  plot: object;
  placeOf(node: string): NodePlace | undefined;
  /** The id of the node that holds a line. */
  nodeAt(file: string, line: number): string | undefined;
}
