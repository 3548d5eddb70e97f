import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as suites from "@portproof/contracts/suites";
import * as pg from "@portproof/postgres";
import { createDisposableSchema, openTestDatabase } from "@portproof/postgres/testing";
import { SqliteSearchProvider } from "@portproof/sqlite";
import { afterAll, beforeAll, test } from "vitest";
import { episodes } from "../src/episode-store/schema.js";
import { accessEvents, watermarks } from "../src/memory-erasure/schema.js";
import { facts, observed } from "../src/profile-store/schema.js";
import { runs } from "../src/routine-run-store/schema.js";
import { routines } from "../src/routine-store/schema.js";
import { sessionMessages, sessions } from "../src/session-store/schema.js";
import { daySpend, sessionSpend } from "../src/spend-store/schema.js";
import { skip } from "./support/embedded.js";
import { expectNoSchemaDrift } from "./support/schema-drift.js";
import { dumpTables, erasureSubject, storeSets } from "./support/stores.js";

// One database for all the suites, since each PGlite takes seconds to start.
let database: Awaited<ReturnType<typeof openTestDatabase>>;
beforeAll(async () => {
  database = await openTestDatabase();
});
afterAll(() => database?.close());

function fixture(sets, open) {
  const reopen = (context) =>
    open({ pool: database.pool, schema: context.namespace, clock: context.clock }, context);
  return {
    async create(context) {
      context.defer((await createDisposableSchema(database.pool, sets, context.namespace)).drop);
      return reopen(context);
    },
    reopen,
    capabilities: { clock: "injected" },
    skip,
    timeoutMs: 60_000,
  };
}

const STRICT = { clock: "injected", strictInput: true };

suites.describeSessionStoreContract("PostgresSessionStore", {
  ...fixture([pg.sessionStoreMigrations], (options) => new pg.PostgresSessionStore(options)),
  capabilities: { ...STRICT, erasable: true },
});

suites.describeProfileStoreContract("PostgresProfileStore", {
  ...fixture([pg.profileStoreMigrations], (options) =>
    Object.assign(new pg.PostgresProfileStore(options), { options }),
  ),
  capabilities: { ...STRICT, erasable: true },
  raiseWatermark: ({ options }, ...args) => new pg.PostgresWatermarks(options).raise(...args),
});

for (const [describeContract, Store, migrations] of [
  [suites.describeEpisodeStoreContract, pg.PostgresEpisodeStore, pg.episodeStoreMigrations],
  [suites.describeSpendStoreContract, pg.PostgresSpendStore, pg.spendStoreMigrations],
  [suites.describeRoutineStoreContract, pg.PostgresRoutineStore, pg.routineStoreMigrations],
  [
    suites.describeRoutineRunStoreContract,
    pg.PostgresRoutineRunStore,
    pg.routineRunStoreMigrations,
  ],
]) {
  describeContract(Store.name, {
    ...fixture([migrations], (options) => new Store(options)),
    capabilities: STRICT,
  });
}

suites.describeMessageLogContract("PostgresMessageLog", {
  ...fixture([pg.messageLogMigrations], (options) => new pg.PostgresMessageLog(options)),
  capabilities: { last: true, parts: true, tools: true, fields: true, roles: true, strict: true },
});

suites.describeMemoryErasureContract("erasure on Postgres, with its search index", {
  ...fixture([...storeSets, pg.paidCallMigrations, pg.recordSearchMigrations], (options) =>
    erasureSubject(
      options,
      new pg.PostgresSearchProvider({ pool: options.pool, schema: options.schema }),
    ),
  ),
  dump: ({ options }) => dumpTables(options),
});

suites.describeMemoryErasureContract("erasure on Postgres, with a SQLite search index", {
  ...fixture([...storeSets, pg.paidCallMigrations], (options, { tmpDir, defer }) => {
    const search = new SqliteSearchProvider({ directory: tmpDir });
    defer(() => search.close());
    return { ...erasureSubject(options, search), tmpDir };
  }),
  // Read while the provider is open, so that the WAL is among the files.
  async dump({ options, tmpDir }) {
    const files = readdirSync(tmpDir).map((name) => readFileSync(join(tmpDir, name)));
    return Buffer.concat([Buffer.from(await dumpTables(options)), ...files]);
  },
});

test("the drizzle schema matches the migrated tables", async ({ onTestFinished }) => {
  const disposable = await createDisposableSchema(database.pool, storeSets);
  onTestFinished(disposable.drop);
  await expectNoSchemaDrift(disposable, [
    sessions,
    sessionMessages,
    episodes,
    facts,
    observed,
    watermarks,
    accessEvents,
    sessionSpend,
    daySpend,
    routines,
    runs,
  ]);
});
