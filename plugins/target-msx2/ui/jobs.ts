import { withHost } from "#compiler";
import type { JobHandlers } from "#pipeline";
import { measureRom } from "../plugin.ts";
import type { BankMap } from "../rom/bank-map.ts";

declare module "#pipeline" {
  interface Jobs {
    measureRom(args: undefined): BankMap;
  }
}

export const MSX2_JOBS: Pick<JobHandlers, "measureRom"> = {
  async measureRom({ project, host }) {
    // Packing a story that is far too long would hold up every compile behind it.
    const [refusal] = (await import("../rom/budget.ts")).checkLength(project);
    if (refusal) throw new Error(refusal.message);
    return measureRom(withHost(project, host));
  },
};
