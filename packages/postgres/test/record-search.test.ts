import { describeRecordSearchContract } from "@portproof/contracts/suites";
import { PostgresSearchProvider, recordSearchMigrations } from "@portproof/postgres";
import { postgresFixture } from "@portproof/postgres/testing";

describeRecordSearchContract("PostgresSearchProvider", {
  ...postgresFixture(
    [recordSearchMigrations],
    (database, { embedder }) => new PostgresSearchProvider({ ...database, embedder }),
  ),
  capabilities: {
    dense: true,
    lexical: true,
    embedder: true,
    rawScores: true,
    rrf: true,
    reusesVectors: true,
    keyOrderedTies: true,
    atomicBatch: true,
    isolatedScores: true,
    sharedHandles: true,
  },
});
