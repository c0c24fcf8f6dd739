// Installs the programs that the tests run, where they are missing.

import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import which from "which";
import { findChromium } from "./chromium.ts";

const has = (program: string): boolean => which.sync(program, { nothrow: true }) !== null;
const canUseApt = process.getuid?.() === 0 && has("apt-get");

/** Ubuntu's package of that name only fetches a snap, which does not run in a container. */
const aptHasChromium = canUseApt && !/^ID=ubuntu$/m.test(readFileSync("/etc/os-release", "utf8"));

function run(command: string): void {
  execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

let hasLists = false;

function install(packages: string): void {
  // One source that is down fails the update, though the others may have all that is needed.
  if (!hasLists) run("apt-get update -qq || true");
  hasLists = true;
  run(`apt-get install -y -qq -o DPkg::Lock::Timeout=120 ${packages}`);
}

if (!findChromium()) {
  if (aptHasChromium) install("chromium");
  else run(`playwright install ${canUseApt ? "--with-deps " : ""}chromium`);
}

// Without these, the tests of the MSX emulator and of several servers are skipped, except under CI, where they fail.
if (canUseApt) {
  if (!has("openmsx") || !existsSync("/usr/share/cbios")) install("--no-install-recommends openmsx cbios");
  if (!has("redis-server")) install("--no-install-recommends redis-server");
}
