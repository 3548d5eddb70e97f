// Written by scripts/ports.ts.

import type { AnyContract } from "@portproof/kit";

/** Every contract by id. Each loads only when it is asked for. */
export const catalog: Readonly<Record<string, () => Promise<AnyContract>>> = {
  analyzer: async () => (await import("./analyzer/contract.js")).analyzerContract,
  "checkpoint-saver": async () =>
    (await import("./checkpoint-saver/contract.js")).checkpointSaverContract,
  "contradiction-scribe": async () =>
    (await import("./contradiction-scribe/contract.js")).contradictionScribeContract,
  "cost-settlement-store": async () =>
    (await import("./cost-settlement-store/contract.js")).costSettlementStoreContract,
  embedding: async () => (await import("./embedding/contract.js")).embeddingContract,
  "episode-store": async () => (await import("./episode-store/contract.js")).episodeStoreContract,
  "eval-target": async () => (await import("./eval-target/contract.js")).evalTargetContract,
  "execution-result-store": async () =>
    (await import("./execution-result-store/contract.js")).executionResultStoreContract,
  "execution-store": async () =>
    (await import("./execution-store/contract.js")).executionStoreContract,
  governance: async () => (await import("./governance/contract.js")).governanceContract,
  "governed-cost-settlement-store": async () =>
    (await import("./governed-cost-settlement-store/contract.js"))
      .governedCostSettlementStoreContract,
  "governed-execution": async () =>
    (await import("./governed-execution/contract.js")).governedExecutionContract,
  "governed-inbox": async () =>
    (await import("./governed-inbox/contract.js")).governedInboxContract,
  "graph-store": async () => (await import("./graph-store/contract.js")).graphStoreContract,
  "key-value-store": async () =>
    (await import("./key-value-store/contract.js")).keyValueStoreContract,
  "language-model": async () =>
    (await import("./language-model/contract.js")).languageModelContract,
  market: async () => (await import("./market/contract.js")).marketContract,
  memory: async () => (await import("./memory/contract.js")).memoryContract,
  "memory-erasure": async () =>
    (await import("./memory-erasure/contract.js")).memoryErasureContract,
  "memory-scoring": async () =>
    (await import("./memory-scoring/contract.js")).memoryScoringContract,
  "merge-scribe": async () => (await import("./merge-scribe/contract.js")).mergeScribeContract,
  "message-log": async () => (await import("./message-log/contract.js")).messageLogContract,
  "profile-store": async () => (await import("./profile-store/contract.js")).profileStoreContract,
  "reader-writer": async () => (await import("./reader-writer/contract.js")).readerWriterContract,
  "record-search": async () => (await import("./record-search/contract.js")).recordSearchContract,
  "routine-run-store": async () =>
    (await import("./routine-run-store/contract.js")).routineRunStoreContract,
  "routine-store": async () => (await import("./routine-store/contract.js")).routineStoreContract,
  "session-store": async () => (await import("./session-store/contract.js")).sessionStoreContract,
  source: async () => (await import("./source/contract.js")).sourceContract,
  "spend-store": async () => (await import("./spend-store/contract.js")).spendStoreContract,
  "thread-store": async () => (await import("./thread-store/contract.js")).threadStoreContract,
  "usage-inbox": async () => (await import("./usage-inbox/contract.js")).usageInboxContract,
  "vector-store": async () => (await import("./vector-store/contract.js")).vectorStoreContract,
};
