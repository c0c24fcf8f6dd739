import { spawn } from "node:child_process";
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Files by their paths, or the path of a folder to copy. */
export type ProjectSource = Record<string, string | Uint8Array> | string;

export function inRepository(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** A project in a temporary folder, which the built `scenewright open` serves. */
export class ServedProject {
  readonly folder = mkdtempSync(join(tmpdir(), "scenewright-"));
  /** The address that the command printed. */
  url = "";
  private server: ChildProcess | undefined;

  constructor(source: ProjectSource) {
    if (typeof source === "string") {
      cpSync(source, this.folder, { recursive: true, filter: (path) => basename(path) !== ".scenewright" });
    } else {
      for (const [file, content] of Object.entries(source)) this.write(file, content);
    }
  }

  /** The file's text on disk, or "" if there is none. It suits `expect.poll`. */
  read(file: string): string {
    return this.has(file) ? readFileSync(join(this.folder, file), "utf8") : "";
  }

  has(file: string): boolean {
    return existsSync(join(this.folder, file));
  }

  /** Changes a file as another program would. */
  write(file: string, content: string | Uint8Array): void {
    mkdirSync(dirname(join(this.folder, file)), { recursive: true });
    writeFileSync(join(this.folder, file), content);
  }

  remove(file: string): void {
    rmSync(join(this.folder, file), { recursive: true });
  }

  /** Starts the server on a free port, or again on the one that it had. */
  async start(): Promise<void> {
    const port = this.url ? new URL(this.url).port : "0";
    const command = [
      inRepository("dist/cli/scenewright.js"),
      "open",
      this.folder,
      "--port",
      port,
      "--no-browser",
    ];
    const server = spawn(process.execPath, command, { stdio: ["ignore", "pipe", "inherit"] });
    this.server = server;
    this.url = await new Promise((resolve, reject) => {
      let output = "";
      server.stdout.on("data", (chunk: Buffer) => {
        output += chunk.toString();
        const url = /(http:\S+)\s/.exec(output)?.[1];
        if (url) resolve(url);
      });
      server.on("exit", (status) =>
        reject(new Error(`"scenewright open" ended with status ${status}. ${output}`)),
      );
    });
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    if (this.server?.kill(signal)) await once(this.server, "exit");
    this.server = undefined;
  }

  async dispose(): Promise<void> {
    await this.stop("SIGKILL");
    rmSync(this.folder, { recursive: true, force: true });
  }
}
