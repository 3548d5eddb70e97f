import { MemorySaver } from "@langchain/langgraph-checkpoint";
import { bytesThrow } from "./saver-faults.js";

export const findings = [bytesThrow((work) => work(new MemorySaver()))];
