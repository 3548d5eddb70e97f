import { describeRecordSearchContract } from "portproof";
import { MiniSearchProvider } from "./minisearch-provider.js";

describeRecordSearchContract("MiniSearchProvider", {
  create: () => new MiniSearchProvider(),
  capabilities: { lexical: true, atomicBatch: true },
});
