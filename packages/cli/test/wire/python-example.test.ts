import { fileURLToPath } from "node:url";
import { describeVectorStoreContract, wireFixture } from "@portproof/contracts/suites";
import { test } from "vitest";
import { hasPython } from "../../../kit/test/wire/processes.js";

const cwd = fileURLToPath(new URL("../../examples", import.meta.url));

if (hasPython) {
  const fixture = await wireFixture("vector-store", {
    command: "python3 -B vector_store.py",
    cwd,
    timeoutMs: 60_000,
  });
  describeVectorStoreContract("Python vector store", fixture);
} else test("the Python vector store", (context) => context.skip("needs python3"));
