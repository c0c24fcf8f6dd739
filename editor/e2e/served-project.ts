import { spawn } from "node:child_process";
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
  symlinkSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Files by their paths, or the path of a folder to copy. */
export type ProjectSource = Record<string, string | Uint8Array> | string;

export function inRepository(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** A server that the built command runs. */
export class ServerProcess {
  /** The address that it printed last. */
  url = "";
  /** All that it has printed. */
  output = "";
  child: ChildProcess | undefined;

  /** Starts it on a free port, or again on the one that it had. */
  async start(...args: string[]): Promise<void> {
    const port = this.url ? new URL(this.url).port : "0";
    const command = [inRepository("dist/cli/scenewright.js"), ...args, "--port", port];
    const child = spawn(process.execPath, command, { stdio: ["ignore", "pipe", "pipe"] });
    const earlier = this.output.length;
    this.child = child;
    child.stderr.on("data", (chunk: Buffer) => {
      this.output += chunk.toString();
      process.stderr.write(chunk);
    });
    this.url = await new Promise((resolve, reject) => {
      child.stdout.on("data", (chunk: Buffer) => {
        this.output += chunk.toString();
        const url = /(http:\S+)\s/.exec(this.output.slice(earlier))?.[1];
        if (url) resolve(url);
      });
      child.on("exit", (status) =>
        reject(new Error(`The server ended with status ${status}. ${this.output}`)),
      );
    });
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    if (this.child?.kill(signal)) await once(this.child, "exit");
    this.child = undefined;
  }
}

/** A project in a temporary folder, which the built `scenewright open` serves. */
export class ServedProject {
  readonly folder = mkdtempSync(join(tmpdir(), "scenewright-"));
  private readonly server = new ServerProcess();

  constructor(source: ProjectSource) {
    if (typeof source === "string") {
      cpSync(source, this.folder, { recursive: true, filter: (path) => basename(path) !== ".scenewright" });
    } else {
      for (const [file, content] of Object.entries(source)) this.write(file, content);
    }
  }

  /** The address that the command printed. */
  get url(): string {
    return this.server.url;
  }

  /** Makes a symbolic link. A relative target counts from the link's folder. */
  link(file: string, target: string): void {
    mkdirSync(dirname(join(this.folder, file)), { recursive: true });
    symlinkSync(target, join(this.folder, file));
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
  start(): Promise<void> {
    return this.server.start("open", this.folder, "--no-browser");
  }

  stop(signal?: NodeJS.Signals): Promise<void> {
    return this.server.stop(signal);
  }

  async dispose(): Promise<void> {
    await this.stop("SIGKILL");
    rmSync(this.folder, { recursive: true, force: true });
  }
}
