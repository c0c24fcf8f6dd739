import { request } from "node:http";
import type { IncomingMessage, RequestOptions } from "node:http";

/** The headers that open a WebSocket. */
export const UPGRADE = {
  connection: "Upgrade",
  upgrade: "websocket",
  "sec-websocket-version": "13",
  "sec-websocket-key": Buffer.alloc(16).toString("base64"),
};

/** Asks a server on loopback. Unlike `fetch`, it sends any header. The answer's body is dropped. */
export function plainRequest(options: RequestOptions, body = ""): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    request({ host: "127.0.0.1", agent: false, ...options })
      .on("response", (response) => resolve(response.resume()))
      .on("upgrade", (response, socket) => {
        socket.destroy();
        resolve(response);
      })
      .on("error", reject)
      .end(body);
  });
}
