// For a shorter run: BENCH_RECORDS=10000 BENCH_BUILDS=1 pnpm bench sqlite-search
import { Console } from "node:console";
import { contest, type Figures } from "../sqlite-search/contest.js";
import type { Target } from "../target.js";

function countsIn(variable: string, byDefault: string, least: number): number[] {
  const counts = (process.env[variable] ?? byDefault).split(",").map(Number);
  if (counts.every((count) => Number.isInteger(count) && count >= least)) return counts;
  throw new Error(`${variable} must hold whole numbers of ${least} or more, such as ${byDefault}.`);
}

function print(title: string, figures: Record<string, Figures>, copyMs: number): void {
  const short = (value: number): number => Number(value.toPrecision(3));
  const rows = Object.entries(figures).map(([name, own]) => [
    name,
    {
      "index ms": short(own.indexMs),
      "index CPU": short(own.indexCpuMs),
      "query ms": short(own.queryMs),
      "query CPU": short(own.queryCpuMs),
      p95: short(own.queryP95Ms),
      first: short(own.firstQueryMs),
      "query / copy": short(own.queryMs / copyMs),
      "peak MB": short(own.peakMegabytes),
      "recall@10": short(own.recall),
    },
  ]);
  console.error(`${title}; copying the vectors into a waiting buffer takes ${short(copyMs)} ms`);
  new Console(process.stderr).table(Object.fromEntries(rows));
}

async function targetsAt(records: number, builds: number): Promise<Target[]> {
  const { figures, copyMs } = await contest(records, builds);
  const title = `SQLite hybrid search, ${records.toLocaleString("en")} records`;
  print(title, figures, copyMs);
  const { portproof, LanceDB, Orama } = figures;
  const atLeast = (what: string, measured: number, least: number, unit = ""): Target => ({
    name: `${title}: ${what}`,
    measured,
    target: `at least ${least}${unit}`,
    met: measured >= least,
  });
  const faster = (what: string, time: "queryMs" | "indexMs", times: number): Target => {
    const ratio = Math.min(LanceDB[time], Orama[time]) / portproof[time];
    return atLeast(`${what} against the faster peer`, ratio, times, " times as fast");
  };
  return [
    faster("queries", "queryMs", 2),
    atLeast("recall@10", portproof.recall, 1),
    faster("indexing", "indexMs", 1.5),
  ];
}

export async function measure(): Promise<Target[]> {
  const [builds] = countsIn("BENCH_BUILDS", "3", 1) as [number];
  const targets: Target[] = [];
  for (const records of countsIn("BENCH_RECORDS", "10000,100000", 100)) {
    targets.push(...(await targetsAt(records, builds)));
  }
  return targets;
}
