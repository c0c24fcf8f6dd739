import type { Benchmark } from "./benchmark.ts";
import { compilerBenchmark } from "./compiler.ts";
import { playerBenchmark } from "./player.ts";

export const BENCHMARKS: Benchmark[] = [compilerBenchmark, playerBenchmark];
