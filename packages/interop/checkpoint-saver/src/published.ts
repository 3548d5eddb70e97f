import { join } from "node:path";
import { MemorySaver } from "@langchain/langgraph-checkpoint";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import type { BaseContext } from "portproof/kit";
import type { SaverFixture } from "./shape.js";

export const memory: SaverFixture = {
  name: "MemorySaver",
  create: () => new MemorySaver(),
  knownFailures: { "SAV-05/bytes": "it reads every pending write as JSON, and throws" },
};

const open = ({ tmpDir }: BaseContext): SqliteSaver =>
  SqliteSaver.fromConnString(join(tmpDir, "checkpoints.db"));

export const sqlite: SaverFixture<SqliteSaver> = {
  name: "SqliteSaver",
  create: open,
  reopen: open,
  dispose: (saver) => saver.db.close(),
  timeoutMs: 60_000,
  knownFailures: {
    "SAV-03/limit-zero": "it takes a limit of 0 as none",
    "SAV-05/bytes": "it casts pending writes to text",
    "SAV-06/first-call": "deleteThread does not create the tables",
  },
};
