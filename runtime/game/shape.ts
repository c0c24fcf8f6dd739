/** Checks the parts of stored data that the player relies on. zod defines the formats, but is too large to export. */
export type Shape = (value: unknown) => boolean;

export const text: Shape = (value) => typeof value === "string";
export const number: Shape = (value) => typeof value === "number";
export const scalar: Shape = (value) => text(value) || number(value) || typeof value === "boolean";

export function optional(shape: Shape): Shape {
  return (value) => value === undefined || shape(value);
}

export function listOf(shape: Shape): Shape {
  return (value) => Array.isArray(value) && value.every(shape);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export function recordOf(shape: Shape): Shape {
  return (value) => isRecord(value) && Object.values(value).every(shape);
}

/** An array of shapes stands for a tuple. */
export function fields(shapes: Record<string, Shape> | Shape[]): Shape {
  const entries = Object.entries(shapes);
  return (value) => isRecord(value) && entries.every(([key, shape]) => shape(value[key]));
}
