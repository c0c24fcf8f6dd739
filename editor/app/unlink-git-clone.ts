import { lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

// `npm install --global git+…` prepares a temporary clone with a second npm, which inherits --global. That one
// puts a link to the clone where the package is about to be unpacked, and the clone is then deleted with the
// package in it. This gives the first npm its empty folder back.
const {
  npm_config_global: isGlobal,
  npm_config_global_prefix: prefix,
  _PACOTE_NO_PREPARE_: isClone,
} = process.env;

if (isGlobal === "true" && isClone && prefix) {
  const folder = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules/scenewright");
  if (
    lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink() &&
    realpathSync(folder) === realpathSync(".")
  ) {
    unlinkSync(folder);
    mkdirSync(folder);
  }
}
