import { MongoDBStore } from "@langchain/langgraph-checkpoint-mongodb";
import { onMongoDB } from "../on-mongodb.js";
import type { Subject } from "../subject.js";

export const subject: Subject = {
  name: "MongoDBStore",
  from: "@langchain/langgraph-checkpoint-mongodb",
  contract: "graph-store",
  fixture: {
    ...onMongoDB(
      (options) => new MongoDBStore(options),
      (store) => store.start(),
    ),
    capabilities: { maxDepth: "omit" },
  },
};
