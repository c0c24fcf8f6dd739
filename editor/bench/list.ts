import type { Benchmark } from "./benchmark.ts";
import { compilerBenchmark } from "./compiler.ts";
import { searchBenchmark } from "./search.ts";
import { playerBenchmark } from "./player.ts";

export const BENCHMARKS: Benchmark[] = [compilerBenchmark, searchBenchmark, playerBenchmark];
