import type { Presence } from "#schemas";
import { newId } from "./new-id.ts";
import type { Person } from "./protocol.ts";
import type { Unsubscribe } from "./workspace.ts";

/** Moves are sent no more often than this. */
const SEND_EVERY = 80;

/** Who else has the project open, and where this tab is. */
export class People {
  /** The same array until it changes. */
  others: readonly Person[] = [];
  private own: Presence = { id: newId(), name: "", nodes: [] };
  private readonly listeners = new Set<() => void>();
  private readonly send: (presence: Presence) => void;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(send: (presence: Presence) => void) {
    this.send = send;
  }

  /** Changes the given parts of what the others see. */
  show(parts: Partial<Omit<Presence, "id">>): void {
    const next = { ...this.own, ...parts };
    if (JSON.stringify(next) === JSON.stringify(this.own)) return;
    this.own = next;
    this.timer ??= setTimeout(() => this.announce(), SEND_EVERY);
  }

  subscribe(listener: () => void): Unsubscribe {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  announce(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.send(this.own);
  }

  hear(everyone: readonly Person[]): void {
    const others = everyone.filter(({ id }) => id !== this.own.id);
    if (JSON.stringify(others) === JSON.stringify(this.others)) return;
    this.others = others;
    this.listeners.forEach((listener) => listener());
  }
}
