import { SqliteSaver } from "@beshkenadze/langgraph-checkpoint-libsql";
import type { BaseContext } from "@portproof/kit";
import type { Subject } from "../subject.js";

const open = ({ tmpDir }: BaseContext): SqliteSaver =>
  SqliteSaver.fromConnString(`file:${tmpDir}/checkpoints.db`);

export const subject: Subject = {
  name: "libSQL saver",
  from: "@beshkenadze/langgraph-checkpoint-libsql",
  contract: "checkpoint-saver",
  fixture: {
    create: open,
    reopen: open,
    dispose: (saver) => (saver as SqliteSaver).db.close(),
    skip: { "SAV-15/bytes-in-writes": "It aborts the process." },
  },
};
