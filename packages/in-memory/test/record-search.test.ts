import { describeRecordSearchContract } from "@portproof/contracts/suites";
import { InMemorySearchProvider } from "@portproof/in-memory";

describeRecordSearchContract("InMemorySearchProvider", {
  create: ({ embedder }) => new InMemorySearchProvider({ embedder }),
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
  },
});
