import type { Benchmark } from "./benchmark.ts";
import { compilerBenchmark } from "./compiler.ts";
import { routesBenchmark } from "./routes.ts";
import { searchBenchmark } from "./search.ts";
import { playerBenchmark } from "./player.ts";
import { previewBenchmark } from "./preview.ts";
import { sheetBenchmark } from "./sheet.ts";

export const BENCHMARKS: Benchmark[] = [
  compilerBenchmark,
  routesBenchmark,
  searchBenchmark,
  playerBenchmark,
  previewBenchmark,
  sheetBenchmark,
];
