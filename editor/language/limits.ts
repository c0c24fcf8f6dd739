/** How deep brackets, indented bodies, `{{if}}` phrases and YAML may nest. */
export const MAX_DEPTH = 100;

/** The most names, numbers and signs in one expression. */
export const MAX_FORMULA_TOKENS = 2000;

export const MAX_LINE_LENGTH = 1_000_000;
export const MAX_NODE_LINES = 200_000;
export const MAX_NODES_PER_FILE = 100_000;

/** The most problems that are listed for one file. One with more is not a script or a table at all. */
export const MAX_PROBLEMS = 10_000;

export const MAX_COLUMNS = 1000;

export const MAX_YAML_LENGTH = 1_000_000;
export const MAX_YAML_ALIASES = 1000;
/** In characters, with every alias written out. */
export const MAX_YAML_EXPANDED = 5 * MAX_YAML_LENGTH;
