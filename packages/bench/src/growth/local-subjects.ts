import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { FilesystemSource } from "@portproof/filesystem";
import * as memory from "@portproof/in-memory";
import * as sqlite from "@portproof/sqlite";
import { DIMS, recordSearch, source, sourceInFiles, vectors } from "./document-workloads.js";
import { executions, inbox, RESULT_POLICY, results, settlements } from "./paid-call-workloads.js";
import * as stores from "./store-workloads.js";
import type { Subject } from "./subject.js";
import { clock, type Port } from "./workload.js";

function inMemory<Adapter>(port: Port<Adapter>, create: () => NoInfer<Adapter>): Subject {
  return {
    backend: "in-memory",
    port: port as Port<unknown>,
    usualSize: 1_000,
    keepsRowsInProcess: true,
    open: async () => ({ adapter: create() }),
  };
}

function onDisk<Adapter>(
  backend: string,
  usualSize: number,
  port: Port<Adapter>,
  create: (dir: string) => NoInfer<Adapter> & { close(): unknown },
): Subject {
  return {
    backend,
    port: port as Port<unknown>,
    usualSize,
    keepsRowsInProcess: false,
    async open() {
      const dir = mkdtempSync(join(tmpdir(), "portproof-bench-"));
      const adapter = create(dir);
      const close = async (): Promise<void> => {
        await adapter.close();
        rmSync(dir, { recursive: true });
      };
      return { adapter, close };
    },
  };
}

function inSqliteFile<Adapter>(
  port: Port<Adapter>,
  Store: new (options: { path: string }) => NoInfer<Adapter> & { close(): unknown },
): Subject {
  return onDisk("SQLite", 1_000, port, (dir) => new Store({ path: join(dir, "agent.db") }));
}

export const localSubjects: Subject[] = [
  inMemory(source, () => new memory.InMemorySource()),
  inMemory(recordSearch, () => new memory.InMemorySearchProvider()),
  inMemory(vectors, () => new memory.InMemoryVectorStore({ dims: DIMS })),
  inMemory(stores.sessions, () => new memory.InMemorySessionStore()),
  inMemory(stores.episodes, () => new memory.InMemoryEpisodeStore()),
  inMemory(stores.profile, () => new memory.InMemoryProfileStore()),
  inMemory(stores.spend, () => new memory.InMemorySpendStore()),
  inMemory(stores.routines, () => new memory.InMemoryRoutineStore()),
  inMemory(stores.routineRuns, () => new memory.InMemoryRoutineRunStore()),
  inMemory(stores.watermarks, () => new memory.InMemoryWatermarks()),
  inMemory(stores.accessEvents, () => new memory.InMemoryAccessEvents()),
  inMemory(stores.messageLog, () => new memory.InMemoryMessageLog()),
  inMemory(executions, () => new memory.InMemoryExecutionStore({ clock })),
  inMemory(results, () => new memory.InMemoryExecutionResultStore({ policy: RESULT_POLICY })),
  inMemory(inbox, () => new memory.InMemoryUsageInbox()),
  inMemory(settlements, () => new memory.InMemoryCostSettlementStore()),
  onDisk("filesystem", 100, sourceInFiles, (root) => new FilesystemSource({ root })),
  onDisk("SQLite", 1_000, source, (dir) => new sqlite.SqliteSource({ path: join(dir, "s.db") })),
  onDisk(
    "SQLite",
    1_000,
    recordSearch,
    (directory) => new sqlite.SqliteSearchProvider({ directory }),
  ),
  onDisk(
    "SQLite",
    1_000,
    vectors,
    (dir) => new sqlite.SqliteVectorStore({ path: join(dir, "v.db"), dims: DIMS }),
  ),
  inSqliteFile(stores.sessions, sqlite.SqliteSessionStore),
  inSqliteFile(stores.episodes, sqlite.SqliteEpisodeStore),
  inSqliteFile(stores.profile, sqlite.SqliteProfileStore),
  inSqliteFile(stores.watermarks, sqlite.SqliteWatermarks),
  inSqliteFile(stores.accessEvents, sqlite.SqliteAccessEvents),
  inSqliteFile(stores.messageLog, sqlite.SqliteMessageLog),
];
