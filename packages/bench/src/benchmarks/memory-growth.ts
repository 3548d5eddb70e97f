// What ten times the memories cost each verb, in CPU time and in bytes allocated.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Memory } from "@portproof/core";
import { InMemorySearchProvider, InMemorySource } from "@portproof/in-memory";
import * as runtime from "@portproof/runtime";
import { SqliteSearchProvider, SqliteSource } from "@portproof/sqlite";
import { type Cost, costOf, medianCost, tenfoldGrowth } from "../cost.js";
import type { Figure } from "../figure.js";

const [SMALL, LARGE] = [300, 3_000];
// A memory is compared with up to 64 holders of a term, so work is linear only once terms have that many.
const CONSOLIDATED_TIMES = 10;
const RUNS = 3;
const SCOPE = "bench";

type Operation = (memory: runtime.MemoryVerbs, run: number) => Promise<unknown>;

const similar = (at: number): Memory => ({
  summary: `the customer prefers invoices by email, note ${1000 + at}`,
  tags: at % 100 === 0 ? ["rare"] : [],
});

const CORPORA: Record<string, (at: number) => Memory> = {
  similar,
  "claims on one topic": (at) => ({
    ...similar(at),
    claims: [{ subject: "Customer/acme", predicate: "plan", object: at }],
  }),
  // Most share some words, and few share enough.
  "a small vocabulary": (at) => ({
    summary: [7, 11, 13, 17, 19, 23, 29, 31].map((prime) => `word${prime}x${at % prime}`).join(" "),
  }),
};

const consolidate: Operation = (memory) => memory.consolidate(SCOPE);

const OPERATIONS: Record<string, Operation> = {
  remember: (memory, run) => memory.remember(SCOPE, `new${run}`, similar(run)),
  recall: (memory) => memory.recall(SCOPE, "how are invoices sent?"),
  "recall by tag": (memory) => memory.recall(SCOPE, "invoices", { tags: ["rare"] }),
  "forget and reopen": async (memory) => {
    await memory.forget(SCOPE, "m9");
    await memory.remember(SCOPE, "m9", similar(9));
  },
  backfillIndex: (memory) => memory.backfillIndex(SCOPE),
  erase: (memory, run) => memory.erase(SCOPE, `m${run}`),
};

const eraseUser: Operation = (memory) =>
  runtime
    .createEraser({ surfaces: [runtime.memorySurface(memory, () => ({ scope: SCOPE }))] })
    .erase({ org: "acme", uid: "ada" }, { kind: "all" })
    .then(({ complete, surfaces }) => complete || Promise.reject(surfaces[0]?.error));

async function typicalCost(memory: runtime.MemoryVerbs, operation: Operation): Promise<Cost> {
  const costs: Cost[] = [];
  for (let run = 0; run < RUNS; run++) costs.push(await costOf(() => operation(memory, run)));
  return medianCost(costs);
}

async function filled(
  parts: runtime.MemoryOptions,
  size: number,
  memoryAt: (at: number) => Memory,
): Promise<runtime.MemoryVerbs> {
  const memory = runtime.createMemory(parts);
  for (let at = 0; at < size; at++) {
    await memory.remember(SCOPE, `m${at}`, memoryAt(at), { index: false });
  }
  await memory.backfillIndex(SCOPE);
  return memory;
}

async function costsAt(size: number): Promise<Map<string, Cost>> {
  const costs = new Map<string, Cost>();
  for (const [corpus, memoryAt] of Object.entries(CORPORA)) {
    const memory = await filled(
      { source: new InMemorySource() },
      CONSOLIDATED_TIMES * size,
      memoryAt,
    );
    costs.set(
      `consolidate, ${corpus}, from ${CONSOLIDATED_TIMES * SMALL}`,
      await typicalCost(memory, consolidate),
    );
  }
  const directory = mkdtempSync(join(tmpdir(), "portproof-bench-"));
  const sqlite = {
    source: new SqliteSource({ path: join(directory, "documents.db") }),
    search: new SqliteSearchProvider({ directory: join(directory, "index") }),
  };
  const inMemory = { source: new InMemorySource(), search: new InMemorySearchProvider() };
  try {
    for (const [backend, parts] of Object.entries({ "in memory": inMemory, SQLite: sqlite })) {
      const memory = await filled(parts, size, similar);
      for (const [name, operation] of Object.entries(OPERATIONS)) {
        costs.set(`${name}, ${backend}, from ${SMALL}`, await typicalCost(memory, operation));
      }
      costs.set(
        `erasing a user, ${backend}, from ${SMALL}`,
        await costOf(() => eraseUser(memory, 0)),
      );
    }
  } finally {
    await Promise.all([sqlite.source.close(), sqlite.search.close()]);
    rmSync(directory, { recursive: true, force: true });
  }
  return costs;
}

export async function measure(): Promise<Figure[]> {
  // Cold code would make the small size look slow, and so flatter every ratio.
  await costsAt(SMALL);
  const [small, large] = [await costsAt(SMALL), await costsAt(LARGE)];
  return [...large].flatMap(([operation, cost]) =>
    tenfoldGrowth(operation, small.get(operation) as Cost, cost),
  );
}
