import { migrate, sessionStoreMigrations, spendStoreMigrations } from "@portproof/postgres";
import {
  createDisposableSchema,
  openTestDatabase,
  type TestDatabase,
  whyNoRealServer,
} from "@portproof/postgres/testing";
import { createEraser } from "@portproof/runtime";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { createLimitedLogin } from "../src/testing/limited-login.js";
import { dumpTables, openStores, storeSets, tablesOf } from "./support/stores.js";

const ADA = { org: "acme", uid: "ada" };
const SCOPES = [ADA, { org: "acme", uid: "bob" }, { org: "globex", uid: "ada" }];
const at = "2024-03-01T12:00:00.000Z";
const message = (id) => ({ id, role: "user", content: "hello", at });
const fact = (value) => ({ key: "city", value, confidence: 1, at, sourceEpisodeIds: ["e1"] });

let database: TestDatabase;
beforeEach(async (context) => {
  if (whyNoRealServer()) context.skip(whyNoRealServer());
  database ??= await openTestDatabase();
});
afterAll(() => database?.close());

async function newSchema(sets = storeSets) {
  const { pool, schema, drop } = await createDisposableSchema(database.pool, sets);
  onTestFinished(drop);
  return { pool, schema };
}

async function loginTo({ schema }, options = {}) {
  const { pool, drop } = await createLimitedLogin(database, schema, options);
  onTestFinished(drop);
  return { pool, schema };
}

/** Puts a row of each scope into every table. */
async function populate(options) {
  const stores = openStores(options);
  for (const scope of SCOPES) {
    await stores.sessions.append(scope, "s1", [message("m1")]);
    await stores.episodes.append(scope, { at, kind: "note", summary: "walrus", importance: 1 });
    await stores.profile.observe(scope, [fact("Porto")]);
    await stores.spend.add(scope, { sessionId: "s1", amount: 1, at });
    await stores.routines.register(scope, { id: "r1", goal: "g", schedule: "@daily" });
    await stores.runs.claim(scope, { routineId: "r1", runId: "1", startedAt: at });
    await createEraser({ ...stores, surfaces: [] }).erase(scope, { kind: "sessions", ids: ["s0"] });
  }
  return stores;
}

const storeTables = async (options) =>
  (await tablesOf(options)).filter((name) => name !== "portproof_migrations");

async function asAda({ pool, schema }, sql) {
  const client = await pool.connect();
  try {
    await client.query(
      `BEGIN; SET LOCAL search_path = ${schema}; SET LOCAL portproof.org = 'acme'; SET LOCAL portproof.uid = 'ada'`,
    );
    return await client.query(sql);
  } finally {
    await client.query("ROLLBACK");
    client.release();
  }
}

test("a limited login reads and writes its own scope, and its org's day total", async () => {
  const owner = await newSchema();
  const login = await loginTo(owner);
  const stores = await populate(login);
  expect(await stores.spend.peek(ADA, { sessionId: "s1", at })).toEqual({
    sessionTotal: 1,
    dayTotal: 2,
  });
  const tables = await storeTables(owner);
  expect(tables).toHaveLength(12);
  for (const table of tables) {
    const perOrg = table === "day_spend";
    const { rows } = await asAda(login, `SELECT * FROM ${table}`);
    // The eraser's check of its guards leaves two watermarks of its own.
    const own = Array(table === "erasure_watermarks" ? 3 : 1).fill(perOrg ? { org: "acme" } : ADA);
    expect(rows, table).toMatchObject(own);
    expect((await asAda(login, `DELETE FROM ${table}`)).rowCount, table).toBe(own.length);
    for (const column of perOrg ? ["org"] : ["org", "uid"]) {
      const copy = `INSERT INTO ${table} SELECT (json_populate_record(own, '{"${column}":"x"}')).* FROM ${table} own`;
      for (const sql of [copy, `UPDATE ${table} SET ${column} = 'x'`]) {
        await expect(asAda(login, sql), sql).rejects.toThrow(/row-level security/);
      }
    }
  }
  const unforced = await owner.pool.query(
    "SELECT relname FROM pg_class WHERE relnamespace = $1::regnamespace AND relkind = 'r' AND NOT relforcerowsecurity",
    [owner.schema],
  );
  expect(unforced.rows).toEqual([{ relname: "portproof_migrations" }]);
});

test("no scope outlives its transaction, and with none a login sees and writes nothing", async () => {
  const owner = await newSchema();
  const login = await loginTo(owner, { connections: 1, operator: true });
  const stores = await populate(login);
  await stores.routines.list();
  await expect(
    stores.sessions.append(ADA, "s1", [message("m2")], { expectedLength: 0 }),
  ).rejects.toMatchObject({ code: "conflict" });
  for (const table of await storeTables(owner)) {
    expect((await login.pool.query(`SELECT * FROM ${owner.schema}.${table}`)).rows, table).toEqual(
      [],
    );
  }
  await expect(
    login.pool.query(`INSERT INTO ${owner.schema}.day_spend VALUES ('acme', '2020-01-01', 1)`),
  ).rejects.toThrow(/row-level security/);
});

test("only an operator's role lists every scope's routines", async () => {
  const owner = await newSchema();
  const login = await loginTo(owner);
  const operator = await loginTo(owner, { operator: true });
  await expect((await populate(login)).routines.list()).rejects.toMatchObject({
    code: "unsupported",
  });
  const flagged = await asAda(login, "SET LOCAL portproof.operator = 'on'; SELECT * FROM routines");
  expect(flagged[1].rows).toMatchObject([ADA]);
  const { items } = await openStores({ ...login, operatorPool: operator.pool }).routines.list();
  expect(items.map(({ scope }) => scope)).toEqual(SCOPES);
});

test.for([
  ["session_messages", (stores) => stores.sessions.append(ADA, "s1", [message("m2")])],
  ["day_spend", (stores) => stores.spend.add(ADA, { sessionId: "s1", amount: 1, at })],
  ["profile_facts", (stores) => stores.profile.observe(ADA, [fact("Faro")])],
])("a failure at %s, the last write of a call, rolls back the others", async ([table, call]) => {
  const owner = await newSchema();
  const stores = await populate(owner);
  const before = await dumpTables(owner);
  await owner.pool.query(
    `ALTER TABLE ${owner.schema}.${table} ADD CONSTRAINT fault CHECK (false) NOT VALID`,
  );
  await expect(call(stores)).rejects.toMatchObject({ constraint: "fault" });
  expect(await dumpTables(owner)).toBe(before);
  await owner.pool.query(`ALTER TABLE ${owner.schema}.${table} DROP CONSTRAINT fault`);
  await call(stores);
  expect(await dumpTables(owner)).not.toBe(before);
});

test("CHECK constraints refuse malformed rows", async () => {
  const owner = await newSchema();
  await populate(owner);
  for (const change of [
    "sessions SET length = 0",
    "session_messages SET message = '{}'",
    "episodes SET importance = 'NaN'",
    "episodes SET state = 'deleted'",
    "episodes SET state = 'tombstoned'",
    "episodes SET summary = NULL",
    "episodes SET kind = ''",
    "profile_facts SET confidence = 1.5",
    "profile_facts SET state = 'invalidated'",
    "profile_facts SET state = 'superseded'",
    "session_spend SET total = -1",
    "day_spend SET total = 9007199254740992",
    `routines SET definition = '{"id":"r1"}'`,
    `routine_runs SET run = '{"routineId":"r1","runId":"1","state":"done"}'`,
    "erasure_watermarks SET at = 'infinity'",
    "access_events SET event = '[]'",
  ]) {
    await expect(asAda(owner, `UPDATE ${change}`), change).rejects.toMatchObject({ code: "23514" });
  }
});

test("migrations that start together apply once, and again apply nothing", async () => {
  const owner = await newSchema([]);
  const applied = await Promise.all([1, 2, 3, 4].map(() => migrate(owner, storeSets)));
  expect(applied.map(({ length }) => length).sort()).toEqual([0, 0, 0, 9]);
  expect(await migrate(owner, storeSets)).toEqual([]);
});

test("a schema with rows in it upgrades, and keeps them", async () => {
  const owner = await newSchema([sessionStoreMigrations, spendStoreMigrations]);
  const stores = openStores(owner);
  await stores.sessions.append(ADA, "s1", [message("m0")]);
  await stores.spend.add(ADA, { sessionId: "s1", amount: 5, at });
  await expect(stores.episodes.get(ADA, "e1")).rejects.toMatchObject({ code: "schema_missing" });
  await migrate(owner, storeSets);
  await populate(owner);
  expect(await stores.sessions.load(ADA, "s1")).toEqual([message("m0"), message("m1")]);
  expect(await stores.spend.peek(ADA, { sessionId: "s1", at })).toEqual({
    sessionTotal: 6,
    dayTotal: 7,
  });
});
