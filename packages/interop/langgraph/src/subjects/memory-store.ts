import { InMemoryStore } from "@langchain/langgraph-checkpoint";
import type { Subject } from "../subject.js";

export const subject: Subject = {
  name: "InMemoryStore",
  from: "@langchain/langgraph-checkpoint",
  contract: "graph-store",
  fixture: {
    create: ({ index }) => new InMemoryStore({ index: index as never }),
    capabilities: {
      filters: ["$eq", "$ne", "$gt", "$gte", "$lt", "$lte", "$in", "$nin"],
      semantic: true,
    },
  },
};
