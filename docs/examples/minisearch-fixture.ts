import type { RecordSearchFixture } from "portproof";
import { MiniSearchProvider } from "./minisearch-provider.js";

export const fixture: RecordSearchFixture = {
  name: "MiniSearchProvider",
  create: () => new MiniSearchProvider(),
  capabilities: { lexical: true, atomicBatch: true },
};
