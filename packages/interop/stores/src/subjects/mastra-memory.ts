import { InMemoryStore } from "@mastra/core/storage";
import { memoryOf } from "../mastra.js";
import type { Subject } from "../subject.js";

export const subject: Subject = {
  name: "Mastra, in memory",
  from: "@mastra/core",
  contract: "thread-store",
  fixture: { create: () => memoryOf(new InMemoryStore()) },
  findings: [],
};
