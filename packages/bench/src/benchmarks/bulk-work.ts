// Calls that take in a whole scope or a large batch, at a usual size and at ten times it. Time is the
// CPU time of this process and of its Postgres backend, so the server must be on this Linux machine.
// Memory is how far this process's heap and buffers rise. BULK_ONLY is a pattern for what to measure.
import { GCProfiler } from "node:v8";
import { type Site, sites } from "../bulk-work/sites.js";
import { type BulkWork, bulkWork } from "../bulk-work/workloads.js";
import { type Cost, cpuMs, liveMb, tenfoldGrowth } from "../cost.js";
import type { Figure } from "../figure.js";

// Below this a heap's growth is noise, such as compiled code.
const LEAST_MB = 1;
// A shorter call fits between two collections of garbage, which one of ten times the size cannot.
const LEAST_MS = 5;

async function costOf(run: () => Promise<boolean>, { serverMs }: Site): Promise<Cost> {
  const totalMs = (): number => cpuMs() + (serverMs?.() ?? 0);
  const profiler = new GCProfiler();
  const [mb, started] = [liveMb(), totalMs()];
  profiler.start();
  if (!(await run())) throw new Error("The call did not do all of its work.");
  const ms = Math.max(LEAST_MS, totalMs() - started);
  const { heapUsed, external } = process.memoryUsage();
  const peaks = profiler
    .stop()
    .statistics.map(({ beforeGC: { heapStatistics: at } }) => at.usedHeapSize + at.externalMemory);
  return { ms, MB: Math.max(LEAST_MB, Math.max(heapUsed + external, ...peaks) / 2 ** 20 - mb) };
}

async function costAt(open: () => Promise<Site>, work: BulkWork, size: number): Promise<Cost> {
  const site = await open();
  try {
    if (site.analyze) {
      await work.load?.(site.adapters, "earlier", work.usualSize);
      await site.analyze();
    }
    await work.load?.(site.adapters, "owner", size);
    return await costOf(() => work.run(site.adapters, "owner", size), site);
  } finally {
    await site.close?.();
  }
}

export const needsPostgres = true;

export async function measure(): Promise<Figure[]> {
  const wanted = new RegExp(process.env.BULK_ONLY ?? "");
  const figures: Figure[] = [];
  for (const [what, work] of Object.entries(bulkWork)) {
    for (const [where, open] of Object.entries(sites)) {
      const name = `${what} ${where}`;
      if (!wanted.test(name) || work.only?.test(where) === false) continue;
      // The first run compiles the code, which would flatter the ratio.
      await costAt(open, work, work.usualSize);
      const usual = await costAt(open, work, work.usualSize);
      const tenfold = await costAt(open, work, 10 * work.usualSize);
      figures.push(...tenfoldGrowth(`${name}, from ${work.usualSize}`, usual, tenfold));
    }
  }
  return figures;
}
