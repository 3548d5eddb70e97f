import { MemorySaver } from "@langchain/langgraph-checkpoint";
import type { Subject } from "../subject.js";

export const subject: Subject = {
  name: "MemorySaver",
  from: "@langchain/langgraph-checkpoint",
  contract: "checkpoint-saver",
  fixture: { create: () => new MemorySaver() },
};
