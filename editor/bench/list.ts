import type { Benchmark } from "./benchmark.ts";
import { compilerBenchmark } from "./compiler.ts";

export const BENCHMARKS: Benchmark[] = [compilerBenchmark];
