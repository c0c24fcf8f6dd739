import { wrap, type Remote } from "comlink";
import type { AnalysisSession, TaskArgs, TaskResult, Tasks } from "#analysis";
import type { Declarations } from "#compiler";
import { diffPrograms } from "#game";
import type { JsonProgram } from "#schemas";
import { getSnapshot } from "../state/index.ts";

interface Link {
  session: Remote<AnalysisSession>;
  /** Each rejects a request that is under way. */
  waiting: Set<(error: Error) => void>;
  program?: JsonProgram;
  declarations?: Declarations;
}

let link: Link | undefined;

function connect(): Link {
  const worker = new Worker(new URL("./analysis-worker.ts", import.meta.url), { type: "module" });
  const waiting: Link["waiting"] = new Set();
  worker.addEventListener("error", () => {
    worker.terminate();
    link = undefined;
    for (const reject of waiting)
      reject(new Error("The part of the editor that checks routes could not be loaded."));
  });
  return { session: wrap(worker), waiting };
}

function request<Result>(send: (session: Remote<AnalysisSession>) => Promise<Result>): Promise<Result> {
  const { session, waiting } = (link ??= connect());
  return new Promise((resolve, reject) => {
    waiting.add(reject);
    send(session)
      .then(resolve, reject)
      .finally(() => waiting.delete(reject));
  });
}

/** Asks the analysis worker about the latest compilation. It starts, and hears of edits, only when it is asked. */
export function askAnalyst<Result>(
  send: (session: Remote<AnalysisSession>) => Promise<Result>,
): Promise<Result> {
  const { packed: program, declarations } = getSnapshot();
  const known = (link ??= connect());
  if (known.program !== program || known.declarations !== declarations) {
    void known.session.update(
      diffPrograms(known.program, program),
      known.declarations === declarations ? undefined : declarations,
    );
    Object.assign(known, { program, declarations });
  }
  return request(send);
}

/** Does a task for as long as it is wanted, and gives undefined if that ends first. */
export async function runTask<Name extends keyof Tasks>(
  name: Name,
  args: TaskArgs<Name>,
  isWanted: () => boolean,
  onProgress?: (result: TaskResult<Name>) => void,
): Promise<TaskResult<Name> | undefined> {
  await askAnalyst((session) => session.begin(name, args));
  while (isWanted()) {
    const { result, isDone } = await request((session) => session.advance(name));
    if (!isWanted()) break;
    if (isDone) return result as TaskResult<Name>;
    if (result !== undefined) onProgress?.(result as TaskResult<Name>);
  }
  return undefined;
}
