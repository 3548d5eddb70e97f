// The reference adapters that outlive a process, by contract, for `pnpm seeds` and the crash check.
import { join } from "node:path";
import { FilesystemSource } from "@portproof/filesystem";
import type { AnyShape, Fixture } from "@portproof/kit";
import * as pg from "@portproof/postgres";
import { postgresFixture } from "@portproof/postgres/testing";
import * as sqlite from "@portproof/sqlite";

type Subject = Fixture<AnyShape> & { name: string };

function onDisk(
  Adapter: new (options: AnyShape) => object,
  place: (folder: string) => object,
  capabilities?: object,
): Subject {
  const open = ({ tmpDir, embedder, dims }: AnyShape): object =>
    new Adapter({ ...place(tmpDir), ...(embedder && { embedder }), ...(dims && { dims }) });
  const dispose = (adapter: AnyShape): unknown => adapter.close?.();
  return {
    name: Adapter.name,
    create: open,
    reopen: open,
    dispose,
    capabilities,
    timeoutMs: 60_000,
  };
}

function onServer(
  Adapter: new (options: AnyShape) => object,
  sets: pg.MigrationSet[],
  capabilities?: object,
): Subject {
  const fixture = postgresFixture(
    sets,
    (database, { embedder, dims, policy }: AnyShape) =>
      new Adapter({
        ...database,
        ...(embedder && { embedder }),
        ...(dims && { dims }),
        ...(policy && { policy }),
      }),
  );
  return { name: Adapter.name, ...fixture, capabilities };
}

const inFile = (folder: string): object => ({ path: join(folder, "data.db") });
const search = { dense: true, lexical: true, embedder: true, rawScores: true, atomicBatch: true };
const vectors = {
  filters: ["eq", "ne", "gt", "gte", "lt", "lte", "in", "nin", "and", "or"],
  valueTypes: ["string", "number", "boolean"],
  metadata: true,
  delete: true,
  deleteWhere: true,
  strict: true,
};

const subjects: Record<string, Subject[]> = {
  source: [
    onDisk(FilesystemSource, (root) => ({ root })),
    onDisk(sqlite.SqliteSource, inFile),
    onServer(pg.PostgresSource, []),
  ],
  "record-search": [
    onDisk(sqlite.SqliteSearchProvider, (directory) => ({ directory }), search),
    onServer(pg.PostgresSearchProvider, [pg.recordSearchMigrations], search),
  ],
  "vector-store": [
    onDisk(sqlite.SqliteVectorStore, inFile, vectors),
    onServer(pg.PostgresVectorStore, [pg.vectorStoreMigrations], vectors),
  ],
  "session-store": [
    onDisk(sqlite.SqliteSessionStore, inFile),
    onServer(pg.PostgresSessionStore, [pg.sessionStoreMigrations]),
  ],
  "episode-store": [
    onDisk(sqlite.SqliteEpisodeStore, inFile),
    onServer(pg.PostgresEpisodeStore, [pg.episodeStoreMigrations]),
  ],
  "profile-store": [
    onDisk(sqlite.SqliteProfileStore, inFile),
    onServer(pg.PostgresProfileStore, [pg.profileStoreMigrations]),
  ],
  "message-log": [
    onDisk(sqlite.SqliteMessageLog, inFile),
    onServer(pg.PostgresMessageLog, [pg.messageLogMigrations]),
  ],
  "spend-store": [onServer(pg.PostgresSpendStore, [pg.spendStoreMigrations])],
  "routine-store": [onServer(pg.PostgresRoutineStore, [pg.routineStoreMigrations])],
  "routine-run-store": [onServer(pg.PostgresRoutineRunStore, [pg.routineRunStoreMigrations])],
  "execution-store": [onServer(pg.PostgresExecutionStore, [pg.paidCallMigrations])],
  "execution-result-store": [onServer(pg.PostgresExecutionResultStore, [pg.paidCallMigrations])],
  "usage-inbox": [onServer(pg.PostgresUsageInbox, [pg.paidCallMigrations])],
  "cost-settlement-store": [onServer(pg.PostgresCostSettlementStore, [pg.paidCallMigrations])],
};

export default subjects;
