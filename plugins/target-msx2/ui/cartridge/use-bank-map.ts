import { useEffect, useState } from "react";
import { getProject, messageOf } from "#ui";
import type { BankMap } from "../../rom/bank-map.ts";

interface Measured {
  map?: BankMap;
  failure?: string;
}

/** Packs the ROM after each compile. One packing runs at a time, so typing never queues them up. */
export function useBankMap(): Measured {
  const [measured, setMeasured] = useState<Measured>({});
  useEffect(() => {
    const { pipeline } = getProject();
    let isOpen = true;
    let isBusy = false;
    let version: number | undefined;
    async function measure(): Promise<void> {
      if (!isOpen || isBusy || version === pipeline.version) return;
      isBusy = true;
      version = pipeline.version;
      try {
        setMeasured({ map: await pipeline.ask("measureRom", undefined) });
      } catch (error) {
        setMeasured({ failure: messageOf(error) });
      }
      isBusy = false;
      await measure();
    }
    void measure();
    const stop = pipeline.subscribe(() => void measure());
    return () => {
      isOpen = false;
      stop();
    };
  }, []);
  return measured;
}
