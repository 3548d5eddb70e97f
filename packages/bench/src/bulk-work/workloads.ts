import type { RecordRef, SearchRecord } from "@portproof/core";
import { createEraser } from "@portproof/runtime";
import { idOf, range, textOf, timeOf } from "../growth/workload.js";
import type { Adapters } from "./sites.js";

/** `owner` names a scope. `run` resolves to whether it did all the work. */
export interface BulkWork {
  usualSize: number;
  /** The sites where it is measured, if not all. */
  only?: RegExp;
  load?(adapters: Adapters, owner: string, size: number): Promise<unknown>;
  run(adapters: Adapters, owner: string, size: number): Promise<boolean>;
}

/** A third of them are a tenant's, and shadow a base record each. */
const recordsOf = (scope: string, size: number): SearchRecord[] =>
  range(0, size).map((row) => ({
    scope,
    kind: "note",
    name: idOf(row % ((2 * size) / 3)),
    tenant: row < (2 * size) / 3 ? "" : "acme",
    text: textOf(row),
  }));

const index: BulkWork["load"] = ({ search }, scope, size) => search.index(recordsOf(scope, size));

const tenantSearch: BulkWork = {
  usualSize: 1_500,
  load: index,
  run: async ({ search }, scope) =>
    (await search.search({ scope, tenant: "acme", query: "note on topic7", k: 10 })).length === 10,
};

const deleteRecords: BulkWork = {
  usualSize: 600,
  load: index,
  async run({ search }, scope, size) {
    await search.delete(recordsOf(scope, size).map(({ text: _, ...ref }): RecordRef => ref));
    return (await search.search({ scope, tenant: "acme", query: "note", k: 1 })).length === 0;
  },
};

const eraseUser: BulkWork = {
  usualSize: 2_000,
  async load({ episodes, profile }, uid, size) {
    const scope = { org: "acme", uid };
    for (let from = 0; from < size; from += 1000) {
      const facts = [];
      for (const row of range(from, 1000)) {
        const [at, summary] = [timeOf(row), textOf(row)];
        const episode = { at, kind: "note", summary, importance: 1, sessionId: "long" };
        const { id } = await episodes.append(scope, episode);
        facts.push({ key: idOf(row), value: summary, confidence: 1, at, sourceEpisodeIds: [id] });
      }
      await profile.observe(scope, facts);
    }
  },
  // By session, since then every fact has to be found through its source.
  async run({ episodes, profile, watermarks, accessEvents }, uid, size) {
    const eraser = createEraser({ episodes, profile, watermarks, accessEvents, surfaces: [] });
    const { counts } = await eraser.erase(
      { org: "acme", uid },
      { kind: "sessions", ids: ["long"] },
    );
    return counts.episodes === size && counts.facts === size;
  },
};

const heavyVectors: BulkWork = {
  usualSize: 500,
  only: /SQLite|no statistics/,
  async run({ vectors }, _, size) {
    const metadata = { text: "x".repeat(55_000) };
    await vectors.upsert(
      range(0, size).map((row) => ({ id: idOf(row), vector: [1, row], metadata })),
    );
    return (await vectors.query({ vector: [1, 0], k: 1 }))[0]?.id === idOf(0);
  },
};

const largeNumbers: BulkWork = {
  usualSize: 175_000,
  only: /SQLite|no statistics/,
  async run({ source }, scope, size) {
    const spec = { numbers: Array(size).fill(1e308) };
    await source.save(scope, { apiVersion: "v1", kind: "K", metadata: { name: "n" }, spec });
    const served = await source.get({ scope, kind: "K", name: "n" });
    return (served?.doc.spec as typeof spec | undefined)?.numbers.length === size;
  },
};

export const bulkWork: Record<string, BulkWork> = {
  "a tenant's search": tenantSearch,
  "deleting search records": deleteRecords,
  "erasing episodes and their facts": eraseUser,
  "storing vectors with 55 kB of metadata": heavyVectors,
  "saving and reading a document of large numbers": largeNumbers,
};
