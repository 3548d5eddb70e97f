import { HashEmbedder } from "@portproof/core";

export default {
  embedding: [{ create: () => new HashEmbedder() }, "../embedders.ts"],
  // @ts-expect-error: the module is plain JavaScript
  "../counter-contract.mjs:contract": async () => (await import("../counter-contract.mjs")).partial,
};
