import { settlementFixture } from "@portproof/contracts/suites";
import { PostgresCostSettlementStore, paidCallMigrations } from "@portproof/postgres";
import {
  createDisposableSchema,
  openTestDatabase,
  startFaultProxy,
  whyNoRealServer,
} from "@portproof/postgres/testing";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";

const scope = { org: "acme", uid: "ada" };

test("the example of docs/postgres-testing.md", async ({ skip }) => {
  const reason = whyNoRealServer();
  if (reason) skip(reason);
  const database = await openTestDatabase();
  onTestFinished(database.close);
  const { schema, drop } = await createDisposableSchema(database.pool, [paidCallMigrations]);
  onTestFinished(drop);
  const proxy = await startFaultProxy(database.url);
  const pool = new pg.Pool({ connectionString: proxy.url }).on("error", () => {});
  onTestFinished(() => pool.end().then(proxy.close));

  const store = new PostgresCostSettlementStore({ pool, schema });
  await store.list(scope); // Its first call checks the schema, with a COMMIT of its own.
  proxy.cutAfter("commit");
  await expect(store.settle(scope, settlementFixture())).rejects.toThrow();
  expect((await store.settle(scope, settlementFixture())).replayed).toBe(true);
});
