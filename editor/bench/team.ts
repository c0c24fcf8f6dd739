import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { isScriptFile } from "#schemas";
import { connectToServer, invite, ownersAddress, teamShelf } from "#workspace";
import type { Workspace } from "#workspace";
import { ServerProcess } from "../e2e/served-project.ts";
import { allowTabsInNode, isSavedInTheEnd } from "../e2e/team-clients.ts";
import { median, percentile, timed, type Bench, type Benchmark, type Figure } from "./benchmark.ts";
import { open } from "./map.ts";

const CLIENTS = 50;
const KEYS = 50;
/** Sixty words a minute. */
const KEY_EVERY = 200;
/** Each client types a letter of its own, counted from this one. */
const FIRST_LETTER = 0x4e00;

function megabytesOf({ child }: ServerProcess): number {
  return Number(execFileSync("ps", ["-o", "rss=", "-p", String(child?.pid)], { encoding: "utf8" })) / 1024;
}

/** All type at once. Gives the milliseconds that each key took to reach each of the others. */
async function typeTogether(tabs: Workspace[], scripts: string[]): Promise<number[]> {
  const pressed = tabs.map((): number[] => []);
  const delays: number[] = [];
  for (const tab of tabs) {
    const heard = tabs.map(() => 0);
    tab.onChange((events, _source, isLocal) => {
      const edits = isLocal ? [] : events.flatMap((event) => (event.kind === "edited" ? event.edits : []));
      for (const letter of edits.map(({ insert }) => insert).join("")) {
        const writer = letter.charCodeAt(0) - FIRST_LETTER;
        delays.push(performance.now() - pressed[writer]![heard[writer]!++]!);
      }
    });
  }

  async function type(tab: Workspace, writer: number): Promise<void> {
    const file = scripts[writer % scripts.length]!;
    const caret = tab.anchorAt(file, Math.floor((tab.text(file)!.length * writer) / CLIENTS));
    tab.people?.show({ name: `Writer ${writer}`, caret: [caret, caret] });
    await sleep((KEY_EVERY * writer) / CLIENTS);
    for (let key = 0; key < KEYS; key++) {
      const at = tab.findAnchor(caret)!.offset;
      const insert = String.fromCharCode(FIRST_LETTER + writer);
      pressed[writer]!.push(performance.now());
      tab.apply([{ kind: "edit", file, from: at, to: at, insert }], { typing: true });
      await sleep(KEY_EVERY);
    }
    if (!(await isSavedInTheEnd(tab))) throw new Error("A client's edits were not saved.");
  }
  await Promise.all(tabs.map(type));

  const expected = CLIENTS * KEYS * (CLIENTS - 1);
  for (let waited = 0; delays.length < expected && waited < 100; waited++) await sleep(100);
  if (delays.length !== expected) throw new Error(`${delays.length} of ${expected} edits arrived.`);
  return delays;
}

async function measure(bench: Bench, layout: string, files: Record<string, string>): Promise<Figure[]> {
  const server = new ServerProcess();
  const tabs: Workspace[] = [];
  try {
    await server.start("serve", bench.project({}).folder);
    const list = new URL(server.url);
    const { id } = await teamShelf(list).create({ texts: new Map(Object.entries(files)), assets: new Map() });
    const link = await invite(ownersAddress(list, id), "edit", "");
    const joins: number[] = [];
    for (let round = 0; round < 4; round++) {
      const { page, time } = await open(bench, link.href);
      joins.push(time);
      await page.close();
    }

    const loading = await timed(async () => tabs.push(await connectToServer(link)), CLIENTS);
    const memory = [megabytesOf(server)];
    const sampling = setInterval(() => memory.push(megabytesOf(server)), 2500);
    const delays = await typeTogether(tabs, Object.keys(files).filter(isScriptFile)).finally(() =>
      clearInterval(sampling),
    );
    const typing = `${CLIENTS} clients typing, ${layout}`;
    return [
      { work: `Receive the document, without the page, ${layout}`, value: loading, unit: "ms" },
      { work: `Join first, until the map is painted, ${layout}`, value: joins[0]!, unit: "ms", goal: 2000 },
      {
        work: `Join later, until the map is painted, ${layout}`,
        value: median(joins.slice(1)),
        unit: "ms",
        goal: 2000,
      },
      { work: `An edit reaches the others, median, ${typing}`, value: median(delays), unit: "ms" },
      {
        work: `An edit reaches the others, 95th percentile, ${typing}`,
        value: percentile(delays, 0.95),
        unit: "ms",
        goal: 100,
      },
      { work: `The server's memory, ${typing}`, value: Math.max(...memory), unit: "MB", goal: 500 },
    ];
  } finally {
    await Promise.all(tabs.map((tab) => tab.close()));
    await server.stop();
  }
}

/** The clients are the editor's own workspace, all in this process, on a server of this benchmark's own. */
export const teamBenchmark: Benchmark = {
  name: "team",
  async run(bench) {
    const restore = allowTabsInNode();
    const figures: Figure[] = [];
    try {
      for (const { name, files } of bench.layouts) figures.push(...(await measure(bench, name, files)));
    } finally {
      restore();
    }
    return figures;
  },
};
