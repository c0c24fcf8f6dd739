import { spawn } from "node:child_process";
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import which from "which";

/** Under CI a missing Redis is a failure. */
export const CAN_TEST_REDIS =
  Boolean(process.env.CI) || which.sync("redis-server", { nothrow: true }) !== null;

/** Redis cannot be asked to pick a port. */
async function freePort(): Promise<number> {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** A `redis-server` of the test's own, on loopback, that stores nothing. */
export class TestRedis {
  readonly password = "the-tests-own-password";
  private port = 0;
  private child: ChildProcess | undefined;

  get url(): string {
    return `redis://:${this.password}@127.0.0.1:${this.port}`;
  }

  /** Starts it on a free port, or again on the one that it had. */
  async start(): Promise<void> {
    this.port ||= await freePort();
    const flags = [
      "--bind",
      "127.0.0.1",
      "--port",
      String(this.port),
      "--save",
      "",
      "--requirepass",
      this.password,
    ];
    const child = spawn("redis-server", flags, { cwd: tmpdir(), stdio: ["ignore", "pipe", "inherit"] });
    this.child = child;
    await new Promise((resolve, reject) => {
      child.stdout.on("data", (chunk: Buffer) => chunk.includes("Ready to accept") && resolve(undefined));
      child.on("error", reject).on("exit", () => reject(new Error("redis-server did not start.")));
    });
  }

  async stop(): Promise<void> {
    if (this.child?.kill("SIGKILL")) await once(this.child, "exit");
    this.child = undefined;
  }
}
