import { join } from "node:path";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import type { BaseContext } from "@portproof/kit";
import type { Subject } from "../subject.js";

const open = ({ tmpDir }: BaseContext): SqliteSaver =>
  SqliteSaver.fromConnString(join(tmpDir, "checkpoints.db"));

export const subject: Subject = {
  name: "SqliteSaver",
  from: "@langchain/langgraph-checkpoint-sqlite",
  contract: "checkpoint-saver",
  fixture: { create: open, reopen: open, dispose: (saver) => (saver as SqliteSaver).db.close() },
};
