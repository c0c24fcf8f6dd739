import type { SchemaObject } from "ajv";

/**
 * For the schemas that every project needs, whether a value is valid. The build fills this with ajv's code for
 * them (editor/app/compile-schemas.ts), so that ajv itself runs only when it has a mistake to explain.
 */
export const READY_CHECKS: ReadonlyMap<SchemaObject, (value: unknown) => boolean> = new Map();
