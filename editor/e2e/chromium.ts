import which from "which";

/** The Chromium on PATH. Without one, Playwright uses its own. */
export function findChromium(): string | undefined {
  const found = ["chromium", "chromium-browser"].map((name) => which.sync(name, { nothrow: true }));
  return found.find((path) => path !== null);
}

export function launchOptions(): { executablePath?: string; chromiumSandbox: boolean; args: string[] } {
  return {
    executablePath: findChromium(),
    // Chromium refuses to start its sandbox as root.
    chromiumSandbox: findChromium() !== undefined && process.getuid?.() !== 0,
    args: ["--disable-quic", "--enable-unsafe-swiftshader"],
  };
}
