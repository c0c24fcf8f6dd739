import type { Connection, Document } from "@hocuspocus/server";
import type { Presence, Role } from "#schemas";
import type { PeopleReport, Person } from "#workspace";

/** Moves are gathered for this long, so that a crowd costs each tab one message. */
const GATHER = 100;
/** A server that has not been heard for this long is taken for dead. */
const SILENCE = 5000;

/**
 * Who is where in a project. Yjs's awareness is not used: each tab would echo every move to the server, and
 * a tab could speak for another.
 */
export class Room {
  private readonly document: Document;
  private readonly here = new Map<Connection, Person>();
  private readonly elsewhere = new Map<string, { people: Person[]; heard: number }>();
  private isDue = false;
  /** Tells the other servers who is on this one. */
  announce: (people: Person[]) => void = () => undefined;

  constructor(document: Document) {
    this.document = document;
  }

  move(connection: Connection, presence: Presence, role: Role): void {
    if (!this.document.hasConnection(connection)) return;
    if (!this.here.has(connection)) connection.onClose(() => this.leave(connection));
    this.here.set(connection, { ...presence, role });
    this.tellSoon();
  }

  hear(server: string, people: Person[]): void {
    const before = this.elsewhere.get(server)?.people ?? [];
    this.elsewhere.set(server, { people, heard: performance.now() });
    if (JSON.stringify(before) !== JSON.stringify(people)) this.tellSoon();
  }

  /** Call this every second or so, where there are other servers. */
  keepAlive(): void {
    this.announce([...this.here.values()]);
    for (const [server, { heard }] of this.elsewhere) {
      if (performance.now() - heard < SILENCE) continue;
      this.elsewhere.delete(server);
      this.tellSoon();
    }
  }

  private leave(connection: Connection): void {
    this.here.delete(connection);
    this.tellSoon();
  }

  private tellSoon(): void {
    if (!this.isDue) setTimeout(() => this.tell(), GATHER).unref();
    this.isDue = true;
  }

  private tell(): void {
    this.isDue = false;
    const own = [...this.here.values()];
    this.announce(own);
    const all = [...[...this.elsewhere.values()].flatMap(({ people }) => people), ...own];
    // A tab that moved here from a dead server is on that one's list for a while yet.
    const people = [...new Map(all.map((person) => [person.id, person])).values()];
    this.document.broadcastStateless(JSON.stringify({ people } satisfies PeopleReport));
  }
}
