export { PROGRAM_FORMAT } from "#schemas";
