import { HashEmbedder } from "@portproof/core";

export default {
  embedding: [{ create: () => new HashEmbedder() }, "../embedders.ts"],
  "../counter-contract.mjs:contract": async () => (await import("../counter-contract.mjs")).partial,
};
