// The engines take turns, by batch and by ten queries, so that other load falls on all alike.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "../timing.js";
import { BATCH, K, type Query, writeCorpus } from "./corpus.js";
import { EngineProcess } from "./engine-process.js";
import { type EngineName, engines } from "./engines.js";
import { recallOf, trueNeighbours } from "./oracle.js";
import type { Timed } from "./worker.js";

const TURN = 10;
const QUERIES = 100;

export interface Readings {
  indexMs: number;
  indexCpuMs: number;
  firstQueryMs: number;
  queryMs: number;
  queryP95Ms: number;
  queryCpuMs: number;
  peakMegabytes: number;
  /** Of a search by vector alone, against the oracle. */
  recall: number;
}

interface Entrant {
  name: EngineName;
  child: EngineProcess;
  builds: Timed<void>[][];
  searches: Timed<string[]>[];
}

async function build(entrants: Entrant[], corpus: string, records: number): Promise<void> {
  for (const { builds } of entrants) builds.push([]);
  for (let from = 0; from < records; from += BATCH) {
    for (const { child, builds } of entrants) {
      builds.at(-1)?.push(await child.call("index", corpus, from));
    }
  }
  for (const { child, builds } of entrants) builds.at(-1)?.push(await child.call("finish"));
}

async function search(entrants: Entrant[], queries: Query[]): Promise<void> {
  for (let from = 0; from < queries.length; from += TURN) {
    for (const { name, child, searches } of entrants) {
      for (const query of queries.slice(from, from + TURN)) {
        const page = await child.call("hybrid", query);
        if (page.value.length !== K) throw new Error(`${name} gave a short page: ${query.text}`);
        searches.push(page);
      }
    }
  }
}

async function readingsOf(entrant: Entrant, queries: Query[], due: string[][]): Promise<Readings> {
  const { child, builds, searches } = entrant;
  const peakMegabytes = await child.call("peakMegabytes");
  const found: string[][] = [];
  for (const query of queries) found.push(await child.call("nearest", query));
  const indexing = (unit: "ms" | "cpuMs"): number =>
    median(builds.map((calls) => calls.reduce((sum, call) => sum + call[unit], 0)));
  const warm = searches.slice(TURN);
  const times = warm.map(({ ms }) => ms).sort((a, b) => a - b);
  return {
    indexMs: indexing("ms"),
    indexCpuMs: indexing("cpuMs"),
    firstQueryMs: searches[0]?.ms as number,
    queryMs: median(times),
    queryP95Ms: times[Math.ceil(times.length * 0.95) - 1] as number,
    queryCpuMs: median(warm.map(({ cpuMs }) => cpuMs)),
    peakMegabytes,
    recall: recallOf(found, due),
  };
}

/** Indexes `builds` times, each in new processes, and searches the last. No query is asked twice. */
export async function contest(
  records: number,
  builds: number,
): Promise<Record<EngineName, Readings>> {
  const corpus = await mkdtemp(join(tmpdir(), "portproof-bench-"));
  const stores = join(corpus, "stores");
  const entrants = (Object.keys(engines) as EngineName[]).map(
    (name): Entrant => ({ name, child: new EngineProcess(), builds: [], searches: [] }),
  );
  try {
    // The first turn warms up.
    const { vectors, queries } = writeCorpus(corpus, records, TURN + QUERIES);
    const neighbours = queries.map((query) => trueNeighbours(vectors, query));
    const lowestCosine = Math.min(...neighbours.flat().map(({ cosine }) => cosine));
    const due = neighbours.map((near) => near.map(({ name }) => name));
    for (let round = 0; round < builds; round++) {
      if (round > 0) {
        for (const entrant of entrants) {
          await entrant.child.stop();
          entrant.child = new EngineProcess();
        }
        await rm(stores, { recursive: true });
      }
      for (const { name, child } of entrants) {
        await child.call("open", name, { directory: join(stores, name), lowestCosine });
      }
      await build(entrants, corpus, records);
    }
    await search(entrants, queries);
    const readings = {} as Record<EngineName, Readings>;
    for (const entrant of entrants)
      readings[entrant.name] = await readingsOf(entrant, queries, due);
    return readings;
  } finally {
    await Promise.all(entrants.map(({ child }) => child.stop()));
    await rm(corpus, { recursive: true, force: true });
  }
}
