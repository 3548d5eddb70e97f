import type { AnyContract } from "@portproof/kit";

/** Every contract by id. Each loads only when it is asked for. */
export const catalog: Readonly<Record<string, () => Promise<AnyContract>>> = {
  embedding: async () => (await import("./embedding/contract.js")).embeddingContract,
  governance: async () => (await import("./governance/contract.js")).governanceContract,
  "message-log": async () => (await import("./message-log/contract.js")).messageLogContract,
  "record-search": async () => (await import("./record-search/contract.js")).recordSearchContract,
  source: async () => (await import("./source/contract.js")).sourceContract,
};
