import type { StoryErrorCode } from "./events.ts";

/** Stops play. The run catches it, and reports it as an event with the place. */
export class Halt extends Error {
  readonly code: StoryErrorCode;

  constructor(code: StoryErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
