import { describeRecordSearchContract } from "@portproof/contracts/suites";
import { SqliteSearchProvider } from "@portproof/sqlite";

const open = ({ tmpDir, embedder }) => new SqliteSearchProvider({ directory: tmpDir, embedder });

describeRecordSearchContract("SqliteSearchProvider", {
  create: open,
  reopen: open,
  dispose: (provider) => provider.close(),
  timeoutMs: 60_000,
  capabilities: {
    dense: true,
    lexical: true,
    embedder: true,
    rawScores: true,
    rrf: true,
    bm25: true,
    reusesVectors: true,
    keyOrderedTies: true,
    atomicBatch: true,
    isolatedScores: true,
    sharedHandles: true,
  },
});
