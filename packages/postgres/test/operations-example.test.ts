import { describeRoutineStoreContract } from "@portproof/contracts/suites";
import type { BaseContext, RunSetUp } from "@portproof/kit";
import { migrate, PostgresRoutineStore, routineStoreMigrations } from "@portproof/postgres";
import { whyNoRealServer } from "@portproof/postgres/testing";
import pg from "pg";
import { test } from "vitest";

function connect({ backend, namespace, defer }: BaseContext) {
  const pool = new pg.Pool({ connectionString: backend }).on("error", () => {});
  defer(() => pool.end());
  return { pool, schema: namespace };
}

async function setUp(context: BaseContext, run: RunSetUp) {
  const database = connect(context);
  await run(() => migrate(database, [routineStoreMigrations]));
  context.defer(() => database.pool.query(`DROP SCHEMA IF EXISTS "${database.schema}" CASCADE`));
}

const open = (context: BaseContext) => new PostgresRoutineStore(connect(context));
// `pnpm upgrades` has the released code here.
const lastRelease = { create: open, setUp };

const noServer = whyNoRealServer();
if (noServer) test("the guide's fixture passes", ({ skip }) => skip(noServer));
else {
  describeRoutineStoreContract("PostgresRoutineStore", {
    create: open,
    reopen: open,
    setUp,
    backend: process.env.DATABASE_URL,
    previous: lastRelease,
    timeoutMs: 60_000,
  });
}
