// For a shorter run: BENCH_RECORDS=10000 pnpm bench sqlite-search
import { Console } from "node:console";
import { against, atLeast, type Figure, short } from "../figure.js";
import { contest, type Readings } from "../sqlite-search/contest.js";

/** A smaller index is built several times, until about this many records have been timed. */
const TIMED_RECORDS = 30_000;
const MOST_BUILDS = 3;

function sizes(): number[] {
  const counts = (process.env.BENCH_RECORDS ?? "10000,100000").split(",").map(Number);
  if (counts.every((count) => Number.isInteger(count) && count >= 100)) return counts;
  throw new Error("BENCH_RECORDS must hold whole numbers of 100 or more, such as 1000,10000.");
}

function print(readings: Record<string, Readings>): void {
  const rows = Object.entries(readings).map(([name, own]) => [
    name,
    {
      "index ms": short(own.indexMs),
      "index CPU": short(own.indexCpuMs),
      "query ms": short(own.queryMs),
      "query CPU": short(own.queryCpuMs),
      p95: short(own.queryP95Ms),
      first: short(own.firstQueryMs),
      "peak MB": short(own.peakMegabytes),
      "recall@10": short(own.recall),
    },
  ]);
  new Console(process.stderr).table(Object.fromEntries(rows));
}

async function figuresAt(records: number): Promise<Figure[]> {
  const builds = Math.min(MOST_BUILDS, Math.ceil(TIMED_RECORDS / records));
  const readings = await contest(records, builds);
  print(readings);
  const { portproof, ...peers } = readings;
  const ratios = Object.entries(peers).flatMap(([peer, theirs]) => {
    const ratio = (what: string, reading: keyof Readings, portable: boolean): Figure => {
      const name = `${records} records, ${peer}, ${what}`;
      return { ...against(peer, name, [portproof[reading], theirs[reading]], "ms"), portable };
    };
    // LanceDB works on every core and we wait for the disk, so only CPU time compares across machines.
    return [
      ratio("query", "queryMs", false),
      ratio("query CPU time", "queryCpuMs", true),
      ratio("indexing", "indexMs", false),
      ratio("indexing CPU time", "indexCpuMs", true),
    ];
  });
  return [...ratios, atLeast(1, `${records} records, recall@10`, portproof.recall)];
}

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const records of sizes()) figures.push(...(await figuresAt(records)));
  return figures;
}
