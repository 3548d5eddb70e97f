// Meant to fail. main.ts runs it and reads the results.
import { validate } from "@langchain/langgraph-checkpoint-validation";
import { describe } from "vitest";
import { plantedBugs } from "../src/planted-bugs.js";
import { SoundSaver } from "../src/sound-saver.js";

for (const Saver of [SoundSaver, ...plantedBugs.map((bug) => bug.Saver)]) {
  describe(Saver.name, () => {
    // The kit knows by this name which of its cases MemorySaver is excused from.
    validate({ checkpointerName: "MemorySaver", createCheckpointer: () => new Saver() });
  });
}
