// What work costs this process. The machine's load moves none of these much.
import { GCProfiler, getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { type Figure, growth } from "./figure.js";
import { median } from "./timing.js";

export type Cost = Record<"ms" | "MB", number>;

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc") as () => void;

export function liveMb(): number {
  // The first pass only queues buffers to be freed.
  collectGarbage();
  collectGarbage();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 2 ** 20;
}

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** CPU time, and what is allocated on the heap, which bounds its peak and has no baseline to hide behind. */
export async function costOf(work: () => unknown): Promise<Cost> {
  const profiler = new GCProfiler();
  profiler.start();
  const [heap, started] = [getHeapStatistics().used_heap_size, cpuMs()];
  await work();
  const ms = cpuMs() - started;
  let bytes = getHeapStatistics().used_heap_size - heap;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return { ms, MB: bytes / 1e6 };
}

export function medianCost(costs: Cost[]): Cost {
  return { ms: median(costs.map(({ ms }) => ms)), MB: median(costs.map(({ MB }) => MB)) };
}

// Linear work costs 10 times as much, a sort 14, and quadratic work 100.
const MAX_GROWTH = 15;

/** Holds work on ten times the data to linear growth. */
export function tenfoldGrowth(name: string, usual: Cost, tenfold: Cost): Figure[] {
  return [
    growth(MAX_GROWTH, `${name}, CPU time`, [usual.ms, tenfold.ms], "ms"),
    growth(MAX_GROWTH, `${name}, memory`, [usual.MB, tenfold.MB], "MB"),
  ];
}
