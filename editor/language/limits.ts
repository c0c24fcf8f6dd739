/** How deep brackets, indented bodies, `{{if}}` phrases and YAML may nest. */
export const MAX_DEPTH = 100;

/** The most names, numbers and signs in one expression. */
export const MAX_FORMULA_TOKENS = 2000;

export const MAX_YAML_LENGTH = 1_000_000;
export const MAX_YAML_ALIASES = 1000;
