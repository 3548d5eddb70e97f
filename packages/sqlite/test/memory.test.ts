import { join } from "node:path";
import { describeMemoryContract } from "@portproof/contracts/suites";
import { SqliteSearchProvider, SqliteSource } from "@portproof/sqlite";
import { bytesIn } from "../../runtime/test/support/files.js";

const open = ({ tmpDir }: { tmpDir: string }) => ({
  folder: tmpDir,
  source: new SqliteSource({ path: join(tmpDir, "documents.db") }),
  search: new SqliteSearchProvider({ directory: join(tmpDir, "index") }),
});

describeMemoryContract("SQLite with sqlite-vec", {
  create: open,
  reopen: open,
  dispose: ({ source, search }) => Promise.all([source.close(), search.close()]),
  dump: ({ folder }: ReturnType<typeof open>) => bytesIn(folder),
  timeoutMs: 60_000,
});
