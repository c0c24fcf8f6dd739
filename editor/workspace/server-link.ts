import { HocuspocusProvider, HocuspocusProviderWebsocket } from "@hocuspocus/provider";
import type * as Y from "yjs";
import { milestoneOf } from "./milestone.ts";
import { People } from "./people.ts";
import type { PeopleReport, SaveReport, TabRequest } from "./protocol.ts";
import { NotWelcome, fetchProjectInfo, lossOf, secretIn, syncUrl } from "./server-api.ts";
import type { ServerAddress } from "./server-api.ts";

/** Each edit goes to the server at once. This is how long the request to confirm it waits for more. */
const CONFIRM_AFTER = 150;
const PATIENCE = 10_000;
const RECONNECT_AFTER = 500;
const A_DAY = 24 * 60 * 60 * 1000;

const OTHER_DOCUMENT =
  "The folder was replaced or opened afresh, so this tab can no longer save to it. Reload the page: your unsaved text will be offered as a copy.";

/** A WebSocket that sends the secret as its protocol, and not in its address, which a proxy would log. */
function socketWith(secret: string): unknown {
  return class extends WebSocket {
    constructor(url: string) {
      super(url, secret);
    }
  };
}

export interface LinkListener {
  /** The server has made every edit up to this one durable. */
  saved(edit: number): void;
  failed(cause: string): void;
}

/** A document's connection to its server. It numbers the tab's edits and finds out which are safe. */
export class ServerLink {
  readonly provider: HocuspocusProvider;
  readonly people = new People((presence) => this.provider.synced && this.send({ presence }));
  /** The number of the latest edit. */
  edits = 0;
  /** How much the server is known to have saved. It refuses the tab if it no longer has that. */
  milestone = "";
  private readonly socket: HocuspocusProviderWebsocket;
  private readonly listener: LinkListener;
  private readonly server: ServerAddress;
  private isEnded = false;
  private asking = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(server: ServerAddress, documentId: string, document: Y.Doc, listener: LinkListener) {
    this.server = server;
    this.listener = listener;
    this.socket = new HocuspocusProviderWebsocket({
      url: syncUrl(server),
      WebSocketPolyfill: socketWith(secretIn(server)),
      delay: RECONNECT_AFTER,
      minDelay: RECONNECT_AFTER,
      maxDelay: 4 * RECONNECT_AFTER,
      // A tab in the background is silent for minutes. PATIENCE finds a server that has hung.
      messageReconnectTimeout: A_DAY,
    });
    this.provider = new HocuspocusProvider({
      websocketProvider: this.socket,
      name: documentId,
      document,
      token: () => this.milestone,
      awareness: null,
      onSynced: () => {
        this.ask();
        this.people.announce();
      },
      onStateless: ({ payload }) => this.hear(JSON.parse(payload)),
      onAuthenticationFailed: () => this.lose(OTHER_DOCUMENT),
      onClose: () => this.reconnect(),
    });
    this.provider.attach();
  }

  edited(): void {
    this.edits++;
    this.askSoon();
  }

  close(): void {
    this.isEnded = true;
    this.provider.destroy();
    this.socket.destroy();
    clearTimeout(this.timer);
  }

  private askSoon(): void {
    if (this.asking || !this.provider.synced) return;
    this.asking = true;
    this.timer = setTimeout(() => this.ask(), CONFIRM_AFTER);
  }

  /** Messages arrive in order, so once the two are in step, the answer covers every edit before it. */
  private ask(): void {
    this.asking = true;
    this.send({ save: this.edits });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.listener.failed("The server does not answer."), PATIENCE);
  }

  private send(request: TabRequest): void {
    this.provider.sendStateless(JSON.stringify(request));
  }

  private hear(report: SaveReport | PeopleReport): void {
    if ("people" in report) return this.people.hear(report.people);
    const { save, failure } = report;
    if (failure !== undefined) this.listener.failed(failure);
    if (save !== undefined) {
      clearTimeout(this.timer);
      this.asking = false;
      if (failure === undefined && save === this.edits) this.milestone = milestoneOf(this.provider.document);
      if (failure === undefined) this.listener.saved(save);
    }
    const failureEnded = save === undefined && failure === undefined;
    if (failureEnded || (save !== undefined && save < this.edits)) this.askSoon();
  }

  private lose(cause: string): void {
    clearTimeout(this.timer);
    this.asking = false;
    this.listener.failed(cause);
  }

  private reconnect(): void {
    if (this.isEnded) return;
    this.lose(lossOf(this.server));
    this.people.hear([]);
    // The server can drop the document and leave the socket open, and only a new socket syncs again.
    this.socket.webSocket?.close();
    // A browser does not say why a socket was refused.
    fetchProjectInfo(this.server).catch((error: unknown) => {
      if (!(error instanceof NotWelcome) || this.isEnded) return;
      this.close();
      this.lose(error.message);
    });
  }
}
