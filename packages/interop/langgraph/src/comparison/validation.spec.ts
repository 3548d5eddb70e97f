// Meant to fail. main.ts runs it and reads the results.
import { validate } from "@langchain/langgraph-checkpoint-validation";
import { describe } from "vitest";
import { fixtureOf, mutants, opener } from "../specimens.js";

for (const { name, fixture } of [{ name: "reference", fixture: fixtureOf() }, ...mutants]) {
  describe(name, () => {
    // By this name, the kit excuses a saver that stores whole checkpoints, as these do.
    validate({ checkpointerName: "MemorySaver", createCheckpointer: () => opener(fixture)() });
  });
}
