// Counts the rows that each plan handles, which no load on the machine changes.
import * as postgres from "@portproof/postgres";
import { createDisposableSchema, openTestDatabase } from "@portproof/postgres/testing";
import { afterAll, expect, onTestFinished, test } from "vitest";

const database = await openTestDatabase();
afterAll(() => database.close());

const times = (length, make) => Array.from({ length }, (_, n) => make(n));
const at = "2024-03-01T12:00:00.000Z";

function rowsOf(node) {
  const own = Object.entries(node)
    .filter(([name]) => /^(Actual Rows|Rows Removed)/.test(name))
    .reduce((sum, [, rows]) => sum + rows * node["Actual Loops"], 0);
  return (node.Plans ?? []).reduce((sum, child) => sum + rowsOf(child), own);
}

async function rowsHandled(schema, work) {
  let rows = 0;
  async function connect() {
    const client = await database.pool.connect();
    async function query(statement, values) {
      const text = statement.text ?? statement;
      if (/^\s*(select|insert|update|delete|with)/i.test(text) && !text.includes("pg_catalog")) {
        await client.query("SAVEPOINT counted");
        const explained = await client.query(`EXPLAIN (ANALYZE, FORMAT JSON) ${text}`, values);
        rows += rowsOf(explained.rows[0]["QUERY PLAN"][0].Plan);
        await client.query("ROLLBACK TO counted");
      }
      return client.query(statement, values);
    }
    return { query, on() {}, release: () => client.release() };
  }
  await work({ pool: { connect }, schema });
  return rows;
}

/** A schema whose statistics, if it has any, are from before `owner` had a row. */
async function loaded(sets, statistics, load) {
  const { pool, schema, drop } = await createDisposableSchema(database.pool, sets);
  onTestFinished(drop);
  const { rows } = await pool.query("SELECT tablename FROM pg_tables WHERE schemaname = $1", [
    schema,
  ]);
  const tables = rows.map(({ tablename }) => `${schema}.${tablename}`);
  for (const table of tables)
    await pool.query(`ALTER TABLE ${table} SET (autovacuum_enabled = false)`);
  if (statistics === "old") {
    await load({ pool, schema }, "earlier");
    await pool.query(`ANALYZE ${tables}`);
  }
  await load({ pool, schema }, "owner");
  return schema;
}

test.for(["no", "old"])("with %s statistics, a tenant's search is linear", async (statistics) => {
  const schema = await loaded([postgres.recordSearchMigrations], statistics, (place, scope) =>
    new postgres.PostgresSearchProvider(place).index(
      times(450, (n) => ({
        scope,
        kind: "k",
        name: `n${n}`,
        tenant: n < 300 ? "" : "t",
        text: "walrus",
      })),
    ),
  );
  const rows = await rowsHandled(schema, async (place) => {
    const request = { scope: "owner", tenant: "t", query: "walrus", k: 5 };
    expect(await new postgres.PostgresSearchProvider(place).search(request)).toHaveLength(5);
  });
  expect(rows).toBeGreaterThan(450);
  expect(rows).toBeLessThan(10 * 450);
});

test.for(["no", "old"])("with %s statistics, facts are found by source", async (statistics) => {
  const fact = (n) => ({ key: `k${n}`, value: n, confidence: 1, at, sourceEpisodeIds: [`e${n}`] });
  const schema = await loaded([postgres.profileStoreMigrations], statistics, (place, uid) =>
    new postgres.PostgresProfileStore(place).observe({ org: "o", uid }, times(500, fact)),
  );
  const rows = await rowsHandled(schema, async (place) => {
    const profile = new postgres.PostgresProfileStore(place);
    expect(await profile.invalidateBySource({ org: "o", uid: "owner" }, ["e1", "e7"])).toBe(2);
  });
  expect(rows).toBeLessThan(50);
});
