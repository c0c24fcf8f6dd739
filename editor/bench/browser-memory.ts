import { readFileSync } from "node:fs";
import type { Browser, CDPSession } from "@playwright/test";

/**
 * The private memory of Chromium's renderers as Linux counts it, largest first: the page with its workers, then
 * the preview's frame, then the browser's own. No garbage is collected beforehand.
 */
export async function rendererMegabytes(browser: Browser): Promise<number[]> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))![1]) / 1024)
    .sort((a, b) => b - a);
}

/** Playwright has no session for a worker, so the request goes through the browser's. */
async function askTarget(
  session: CDPSession,
  sessionId: string,
  method: string,
): Promise<{ usedSize: number }> {
  const answer = new Promise<{ usedSize: number }>((resolve) => {
    session.on("Target.receivedMessageFromTarget", ({ message }) => {
      const { id, result } = JSON.parse(message);
      if (id !== undefined) resolve(result);
    });
  });
  await session.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id: 1, method }) });
  return answer;
}

/** What is alive in the page, in all its workers and in the preview, once garbage has been collected. */
export async function heapMegabytes(browser: Browser): Promise<Record<"page" | "worker" | "iframe", number>> {
  const session = await browser.newBrowserCDPSession();
  const heaps = { page: 0, worker: 0, iframe: 0 };
  for (const { type, targetId } of (await session.send("Target.getTargets")).targetInfos) {
    if (type !== "page" && type !== "worker" && type !== "iframe") continue;
    const { sessionId } = await session.send("Target.attachToTarget", { targetId, flatten: false });
    await askTarget(session, sessionId, "HeapProfiler.collectGarbage");
    heaps[type] += (await askTarget(session, sessionId, "Runtime.getHeapUsage")).usedSize / 2 ** 20;
  }
  await session.detach();
  return heaps;
}
