import type { AnyContract } from "@portproof/kit";

/** Every contract by id. Each loads only when it is asked for. */
export const catalog: Readonly<Record<string, () => Promise<AnyContract>>> = {
  embedding: async () => (await import("./embedding/contract.js")).embeddingContract,
  governance: async () => (await import("./governance/contract.js")).governanceContract,
  market: async () => (await import("./market/contract.js")).marketContract,
  "message-log": async () => (await import("./message-log/contract.js")).messageLogContract,
  "reader-writer": async () => (await import("./reader-writer/contract.js")).readerWriterContract,
  "record-search": async () => (await import("./record-search/contract.js")).recordSearchContract,
  source: async () => (await import("./source/contract.js")).sourceContract,
};
