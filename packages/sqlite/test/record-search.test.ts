import { describeRecordSearchContract } from "@portproof/contracts/suites";
import { SqliteSearchProvider } from "@portproof/sqlite";

describeRecordSearchContract("SqliteSearchProvider", {
  create: ({ tmpDir, embedder }) => new SqliteSearchProvider({ directory: tmpDir, embedder }),
  reopen: ({ tmpDir, embedder }) => new SqliteSearchProvider({ directory: tmpDir, embedder }),
  dispose: (provider) => provider.close(),
  timeoutMs: 60_000,
  capabilities: {
    dense: true,
    lexical: true,
    embedder: true,
    rawScores: true,
    rrf: true,
    keyOrderedTies: true,
    atomicBatch: true,
  },
});
