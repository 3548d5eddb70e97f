import { describeRecordSearchContract } from "@portproof/contracts/suites";
import { PostgresSearchProvider, recordSearchMigrations } from "@portproof/postgres";
import { postgresFixture } from "@portproof/postgres/testing";
import { skip } from "./support/embedded.js";

describeRecordSearchContract("PostgresSearchProvider", {
  ...postgresFixture(
    [recordSearchMigrations],
    (database, { embedder }) => new PostgresSearchProvider({ ...database, embedder }),
  ),
  skip,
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
