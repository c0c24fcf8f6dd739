import { execSync } from "node:child_process";
import which from "which";
import { findChromium } from "./chromium.ts";

const canUseApt = process.getuid?.() === 0 && which.sync("apt-get", { nothrow: true }) !== null;

function run(command: string): void {
  execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

if (!findChromium()) {
  run(canUseApt ? "apt-get update -qq && apt-get install -y -qq chromium" : "playwright install chromium");
}

// Elsewhere than CI, the tests that need the MSX emulator are passed over without it.
if (canUseApt && !which.sync("openmsx", { nothrow: true })) {
  run("apt-get update -qq && apt-get install -y -qq --no-install-recommends openmsx cbios");
}

// Without it, the tests of several servers are skipped, except under CI, where they fail.
if (canUseApt && !which.sync("redis-server", { nothrow: true })) {
  run("apt-get update -qq && apt-get install -y -qq redis-server");
}
