import { MongoDBSaver } from "@langchain/langgraph-checkpoint-mongodb";
import { onMongoDB } from "../on-mongodb.js";
import type { Subject } from "../subject.js";

export const subject: Subject = {
  name: "MongoDBSaver",
  from: "@langchain/langgraph-checkpoint-mongodb",
  contract: "checkpoint-saver",
  fixture: onMongoDB(
    (options) => new MongoDBSaver(options),
    async (saver) => {
      // It returns its errors.
      const [error] = await saver.setup();
      if (error) throw error;
    },
  ),
};
