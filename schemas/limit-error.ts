/** Input from outside a project is past a stated limit. The command line reports it with the code `limit`. */
export class LimitError extends Error {}
