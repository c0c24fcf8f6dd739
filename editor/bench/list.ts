import type { Benchmark } from "./benchmark.ts";
import { balanceBenchmark } from "./balance.ts";
import { challengesBenchmark } from "./challenges.ts";
import { compilerBenchmark } from "./compiler.ts";
import { historyBenchmark } from "./history.ts";
import { hourBenchmark } from "./hour.ts";
import { importBenchmark } from "./import.ts";
import { inspectorBenchmark } from "./inspector.ts";
import { mapBenchmark } from "./map.ts";
import { msx2Benchmark } from "./msx2.ts";
import { msx2EditorBenchmark } from "./msx2-editor.ts";
import { routesBenchmark } from "./routes.ts";
import { scriptBenchmark } from "./script.ts";
import { searchBenchmark } from "./search.ts";
import { memoryBenchmark } from "./memory.ts";
import { paceBenchmark } from "./pace.ts";
import { playerBenchmark } from "./player.ts";
import { previewBenchmark } from "./preview.ts";
import { sheetBenchmark } from "./sheet.ts";
import { teamBenchmark } from "./team.ts";

export const BENCHMARKS: Benchmark[] = [
  compilerBenchmark,
  importBenchmark,
  mapBenchmark,
  routesBenchmark,
  scriptBenchmark,
  inspectorBenchmark,
  searchBenchmark,
  memoryBenchmark,
  paceBenchmark,
  hourBenchmark,
  playerBenchmark,
  previewBenchmark,
  sheetBenchmark,
  balanceBenchmark,
  challengesBenchmark,
  teamBenchmark,
  historyBenchmark,
  msx2Benchmark,
  msx2EditorBenchmark,
];
