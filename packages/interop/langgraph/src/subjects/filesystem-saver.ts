import { join } from "node:path";
import type { BaseContext } from "@portproof/kit";
import { FileSystemSaver } from "langgraph-checkpoint-filesystem";
import type { Subject } from "../subject.js";

// One level down, since it follows the `..` in a thread's id.
const open = ({ tmpDir }: BaseContext): FileSystemSaver =>
  new FileSystemSaver({ rootFolder: join(tmpDir, "threads") });

export const subject: Subject = {
  name: "FileSystemSaver",
  from: "langgraph-checkpoint-filesystem",
  contract: "checkpoint-saver",
  fixture: { create: open, reopen: open },
};
