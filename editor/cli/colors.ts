import picocolors from "picocolors";

/** By itself the library also colours what is piped to a file, on Windows and wherever CI is set. */
export const colors = picocolors.createColors(
  picocolors.isColorSupported && Boolean(process.stdout.isTTY || process.env.FORCE_COLOR),
);
