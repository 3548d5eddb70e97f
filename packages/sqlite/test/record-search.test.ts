import { describeRecordSearchContract } from "@portproof/contracts/suites";
import { SqliteSearchProvider } from "@portproof/sqlite";

for (const [name, recall, minRecall] of [
  ["SqliteSearchProvider", "exact"],
  ["SqliteSearchProvider, approximate", "approximate", 0.95],
]) {
  const open = ({ tmpDir, embedder }) =>
    new SqliteSearchProvider({ directory: tmpDir, embedder, recall });
  describeRecordSearchContract(name, {
    create: open,
    reopen: open,
    dispose: (provider) => provider.close(),
    timeoutMs: 60_000,
    capabilities: {
      recall,
      minRecall,
      dense: true,
      lexical: true,
      embedder: true,
      rawScores: true,
      rrf: true,
      bm25: true,
      reusesVectors: true,
      keyOrderedTies: true,
      atomicBatch: true,
    },
  });
}
