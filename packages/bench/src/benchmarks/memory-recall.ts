import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { SearchRecord } from "@portproof/core";
import { createMemory, MEMORY_API_VERSION } from "@portproof/runtime";
import { SqliteSearchProvider, SqliteSource } from "@portproof/sqlite";
import { openDatabase } from "../../../sqlite/src/database/open.js";
import { cpuMs } from "../cost.js";
import { against, type Figure } from "../figure.js";
import { median } from "../timing.js";

const MEMORIES = 100_000;
const BATCH = 5_000;
const QUERIES = 31;
const [scope, kind] = ["bench", "Memory"];

function textOf(at: number, words: number): string {
  return [7919, 6007, 5003, 4001, 3001, 2003, 1009, 503]
    .slice(0, words)
    .map((prime, place) => `w${place}x${at % prime}`)
    .join(" ");
}

/** Straight into the table, since 100,000 durable saves would take minutes. */
function insertDocuments(path: string, records: SearchRecord[]): void {
  const db = openDatabase(path, () => {});
  const insert = db.prepare(`INSERT INTO source_documents
    (scope, tenant, kind, name, api_version, etag, body) VALUES (?, '', ?, ?, ?, 'etag', ?)`);
  db.transaction(() => {
    for (const { name, text: summary } of records) {
      const doc = { apiVersion: MEMORY_API_VERSION, kind, metadata: { name }, spec: { summary } };
      insert.run(scope, kind, name, MEMORY_API_VERSION, JSON.stringify(doc));
    }
  })();
  db.close();
}

/** Recall also writes, so by the clock its ratio to a search would depend on the disk. */
async function cpuMsOf(work: () => Promise<unknown>): Promise<number> {
  const started = cpuMs();
  await work();
  return cpuMs() - started;
}

export async function measure(): Promise<Figure[]> {
  const directory = await mkdtemp(join(tmpdir(), "portproof-bench-"));
  const path = join(directory, "documents.db");
  const source = new SqliteSource({ path });
  const search = new SqliteSearchProvider({ directory: join(directory, "index") });
  try {
    for (let from = 0; from < MEMORIES; from += BATCH) {
      const records = Array.from({ length: BATCH }, (_, at) => ({
        scope,
        kind,
        name: `m${from + at}`,
        text: textOf(from + at, 8),
      }));
      insertDocuments(path, records);
      await search.index(records);
    }
    const memory = createMemory({ source, search });
    const [searches, recalls]: [number[], number[]] = [[], []];
    for (let run = 0; run < QUERIES; run++) {
      const query = textOf(run * 6_151, 3);
      searches.push(await cpuMsOf(() => search.search({ scope, kind, query, k: 5 })));
      recalls.push(
        await cpuMsOf(async () => {
          const { hits, degraded } = await memory.recall(scope, query);
          if (degraded || hits.length < 5) throw new Error(`The provider did not answer ${query}`);
        }),
      );
    }
    const times = [median(recalls), median(searches)] as const;
    return [
      against("the provider's own search", `${MEMORIES} memories on SQLite, CPU time`, times, "ms"),
    ];
  } finally {
    await Promise.all([source.close(), search.close()]);
    await rm(directory, { recursive: true, force: true });
  }
}
