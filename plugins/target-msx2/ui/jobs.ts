import type { JobHandlers } from "#pipeline";
import { measureRom } from "../plugin.ts";
import type { BankMap } from "../rom/bank-map.ts";

declare module "#pipeline" {
  interface Jobs {
    measureRom(args: undefined): BankMap;
  }
}

export const MSX2_JOBS: Pick<JobHandlers, "measureRom"> = {
  measureRom: ({ project, host }) =>
    measureRom({ ...project, readAsset: host.readAsset, readResource: host.readResource }),
};
