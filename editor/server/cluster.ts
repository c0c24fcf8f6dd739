import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import { Redis } from "ioredis";
import { messageOf } from "#schemas";
import { digest } from "./access.ts";

const ASK_AGAIN_AFTER = 5;
const PATIENCE = 8000;
/** Frees the turn of a machine that went silent without closing its connections. */
const LONGEST_TURN = 60_000;

/** A turn names the channel that only its server listens to, so a dead server's turn is free at once. */
const TAKE_TURN = `
  local holder = redis.call("GET", KEYS[1])
  if holder and holder ~= ARGV[1] and redis.call("PUBLISH", holder, "") > 0 then return 0 end
  redis.call("SET", KEYS[1], ARGV[1], "PX", ARGV[2])
  return 1`;
const END_TURN = `if redis.call("GET", KEYS[1]) == ARGV[1] then redis.call("DEL", KEYS[1]) end`;

export interface Channel {
  /** A message may be lost, so nothing that must last relies on one. */
  send(message: Uint8Array | string): void;
  leave(): void;
}

type Listener = (message: Buffer, sender: string) => void;

function ignore(): void {}

/** The servers that share a folder of projects. Redis stores nothing for them but whose turn it is. */
export class Cluster {
  private readonly id = `scenewright:server:${randomUUID()}`;
  private readonly commands: Redis;
  private readonly messages: Redis;
  private readonly listeners = new Map<string, Listener>();

  static async join(url: string): Promise<Cluster> {
    // The address may hold a password, so no message repeats it.
    if (!/^rediss?:\/\/./.test(url) || !URL.canParse(url))
      throw new Error("--redis takes an address such as redis://127.0.0.1:6379.");
    const cluster = new Cluster(url);
    let cause: unknown;
    cluster.commands.once("error", (error) => (cause = error));
    try {
      await cluster.commands.connect();
      await cluster.messages.connect();
      await cluster.messages.subscribe(cluster.id);
      return cluster;
    } catch (error) {
      cluster.close();
      throw new Error(`Redis at ${new URL(url).host} cannot be used. ${messageOf(cause ?? error)}`, {
        cause: error,
      });
    }
  }

  private constructor(url: string) {
    const options = {
      lazyConnect: true,
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      commandTimeout: PATIENCE,
    };
    // Both reconnect by themselves, and until then each save reports the failure.
    this.commands = new Redis(url, options).on("error", ignore);
    this.messages = new Redis(url, options).on("error", ignore);
    this.messages.on("messageBuffer", (channel: Buffer, message: Buffer) => {
      const sender = message.toString("latin1", 0, this.id.length);
      if (sender !== this.id)
        this.listeners.get(channel.toString())?.(message.subarray(this.id.length), sender);
    });
  }

  /** Runs the work while no other server works on the folder. */
  async inTurn<Result>(folder: string, work: () => Result | Promise<Result>): Promise<Result> {
    const key = `scenewright:turn:${digest(folder)}`;
    const deadline = performance.now() + PATIENCE;
    while (!(await this.takeTurn(key))) {
      if (performance.now() > deadline) throw new Error("Another server is keeping the project busy.");
      await pause(ASK_AGAIN_AFTER);
    }
    try {
      return await work();
    } finally {
      await this.commands.eval(END_TURN, 1, key, this.id).catch(ignore);
    }
  }

  /** The listener hears the other servers, and not this one. */
  async open(topic: string, listener: Listener): Promise<Channel> {
    const name = `scenewright:${topic}`;
    this.listeners.set(name, listener);
    await this.messages.subscribe(name);
    return {
      send: (message) =>
        void this.commands
          .publish(name, Buffer.concat([Buffer.from(this.id), Buffer.from(message)]))
          .catch(ignore),
      leave: () => {
        this.listeners.delete(name);
        this.messages.unsubscribe(name).catch(ignore);
      },
    };
  }

  close(): void {
    this.commands.disconnect();
    this.messages.disconnect();
  }

  private async takeTurn(key: string): Promise<boolean> {
    try {
      // A server that does not hear its own channel looks dead, and its turn would be taken from it.
      if ((await this.commands.publish(this.id, "")) === 0) await this.messages.subscribe(this.id);
      return (await this.commands.eval(TAKE_TURN, 1, key, this.id, LONGEST_TURN)) === 1;
    } catch (error) {
      throw new Error("The server cannot reach Redis.", { cause: error });
    }
  }
}
