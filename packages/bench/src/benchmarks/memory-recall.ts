import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createMemory, MEMORY_API_VERSION } from "@portproof/runtime";
import { SqliteSearchProvider, SqliteSource } from "@portproof/sqlite";
import { median, medianMs, type Target } from "../target.js";

const MEMORIES = 100_000;
const BATCH = 5_000;
const QUERIES = 15;
const [scope, kind] = ["bench", "Memory"];

function textOf(at: number, words: number): string {
  return [7919, 6007, 5003, 4001, 3001, 2003, 1009, 503]
    .slice(0, words)
    .map((prime, place) => `w${place}x${at % prime}`)
    .join(" ");
}

export async function measure(): Promise<Target[]> {
  const directory = await mkdtemp(join(tmpdir(), "portproof-bench-"));
  const source = new SqliteSource({ path: join(directory, "documents.db") });
  const search = new SqliteSearchProvider({ directory: join(directory, "index") });
  try {
    for (let from = 0; from < MEMORIES; from += BATCH) {
      const records = Array.from({ length: BATCH }, (_, at) => ({
        scope,
        kind,
        name: `m${from + at}`,
        text: textOf(from + at, 8),
      }));
      for (const { name, text: summary } of records) {
        await source.save(scope, {
          apiVersion: MEMORY_API_VERSION,
          kind,
          metadata: { name },
          spec: { summary },
        });
      }
      await search.index(records);
    }
    const memory = createMemory({ source, search });
    const [searches, recalls]: [number[], number[]] = [[], []];
    for (let run = 0; run < QUERIES; run++) {
      const query = textOf(run * 6_151, 3);
      searches.push(await medianMs(1, () => search.search({ scope, kind, query, k: 5 })));
      recalls.push(
        await medianMs(1, async () => {
          const { hits, degraded } = await memory.recall(scope, query);
          if (degraded || hits.length < 5) throw new Error(`The provider did not answer ${query}`);
        }),
      );
    }
    console.error(
      `search ${median(searches).toFixed(0)} ms, recall ${median(recalls).toFixed(0)} ms`,
    );
    const measured = median(recalls) / median(searches);
    const name = "recall over 100,000 memories on SQLite, against the provider's own search";
    return [{ name, measured, target: "at most 2 times", met: measured <= 2 }];
  } finally {
    await Promise.all([source.close(), search.close()]);
    await rm(directory, { recursive: true, force: true });
  }
}
