import { describeRecordSearchContract } from "@portproof/contracts/suites";
import { PostgresSearchProvider, recordSearchHnswMigrations } from "@portproof/postgres";
import { postgresFixture, whyNoRealServer } from "@portproof/postgres/testing";
import { beforeAll, test, vi } from "vitest";

// With sorting discouraged, the planner takes the index on a small table as it would on a large one.
beforeAll(() => {
  vi.stubEnv("PGOPTIONS", "-c enable_sort=off -c jit=off");
  return vi.unstubAllEnvs;
});

const reason = whyNoRealServer();
if (reason) {
  test("PostgresSearchProvider with HNSW", ({ skip }) => skip(reason));
} else {
  describeRecordSearchContract("PostgresSearchProvider with HNSW", {
    ...postgresFixture(
      [recordSearchHnswMigrations],
      (database, { embedder }) =>
        new PostgresSearchProvider({ ...database, embedder, recall: "approximate" }),
    ),
    timeoutMs: 120_000,
    capabilities: {
      recall: "approximate",
      minRecall: 0.95,
      dense: true,
      lexical: true,
      embedder: true,
      rawScores: true,
      rrf: true,
      keyOrderedTies: true,
      atomicBatch: true,
    },
  });
}
