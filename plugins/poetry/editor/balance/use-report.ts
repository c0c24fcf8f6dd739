import { startTransition, useEffect, useState } from "react";
import type { JobArgs, JobResult } from "#pipeline";
import { CAST_FILE, PROJECT_FILE, puzzleNameOf } from "#schemas";
import { attempt, getProject, useFiles } from "#ui";
import type { BalanceJobs } from "../../balance/reports.ts";

function bearsOnBalance(file: string): boolean {
  return (
    file === PROJECT_FILE || file === CAST_FILE || /^(words|tables)\//i.test(file) || !!puzzleNameOf(file)
  );
}

/**
 * Asks the worker after each edit to the words, tables or puzzles, and again until its work is done. The
 * last answer stays until the next one comes, and drawing it gives way to typing.
 */
export function useReport<Name extends keyof BalanceJobs>(
  name: Name,
  args: JobArgs<Name>,
): JobResult<Name> | undefined {
  const [report, setReport] = useState<JobResult<Name>>();
  const sources = useFiles(({ texts }) => [...texts].filter(([file]) => bearsOnBalance(file)).flat());
  const request = JSON.stringify(args);
  useEffect(() => {
    let isWanted = true;
    attempt(async () => {
      const { pipeline } = getProject();
      await pipeline.settled();
      for (let progress = 0; isWanted && progress < 1;) {
        const answer = await pipeline.ask(name, JSON.parse(request) as JobArgs<Name>);
        if (isWanted) startTransition(() => setReport(answer));
        progress = answer.progress ?? 1;
      }
    });
    return () => {
      isWanted = false;
    };
  }, [name, request, sources]);
  return report;
}
