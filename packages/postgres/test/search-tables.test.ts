import { randomBytes } from "node:crypto";
import { HashEmbedder, SEARCH_LIMITS } from "@portproof/core";
import {
  migrate,
  PostgresSearchProvider,
  recordSearchHnswMigrations,
  recordSearchMigrations,
} from "@portproof/postgres";
import {
  createDisposableSchema,
  openTestDatabase,
  whyNoRealServer,
} from "@portproof/postgres/testing";
import pg from "pg";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { recordTables } from "../src/record-search/schema.js";
import { expectNoSchemaDrift } from "./support/schema-drift.js";

const database = await openTestDatabase();
afterAll(() => database.close());
const { pool } = database;

async function schemaWith(...sets) {
  const made = await createDisposableSchema(pool, sets);
  onTestFinished(made.drop);
  return made;
}

function poolWith(options) {
  const own = new pg.Pool({ connectionString: database.url, max: 1, options });
  onTestFinished(() => own.end());
  return own;
}

const needsServer = ({ skip }) => database.embedded && skip(whyNoRealServer());
const model = (modelId, dims = 384) => Object.assign(new HashEmbedder({ dims }), { modelId });
const record = { scope: "s", kind: "note", name: "a", text: "walrus" };
const request = { scope: "s", query: "walrus", k: 10 };
const distinct = (count) => Array.from({ length: count }, (_, at) => `w${at}`).join(" ");

test("the drizzle schema is what the migrations make", async () => {
  await expectNoSchemaDrift(await schemaWith(recordSearchMigrations), recordTables.values());
});

test("before migrate() every member names the missing migration, and creates nothing", async () => {
  const place = await schemaWith();
  const provider = new PostgresSearchProvider(place);
  const missing = {
    code: "schema_missing",
    message: expect.stringContaining("record-search/0001-tables"),
  };
  for (const call of [
    () => provider.index([]),
    () => provider.search(request),
    () => provider.delete([record]),
  ]) {
    await expect(call()).rejects.toMatchObject(missing);
  }
  expect(
    (await pool.query("SELECT FROM pg_tables WHERE schemaname = $1", [place.schema])).rows,
  ).toEqual([]);

  expect(await migrate(place, [recordSearchMigrations])).toEqual(["record-search/0001-tables"]);
  await provider.index([record]);
  expect(await migrate(place, [recordSearchMigrations])).toEqual([]);
  const approximate = new PostgresSearchProvider({ ...place, recall: "approximate" });
  await expect(approximate.search(request)).rejects.toThrow("record-search-hnsw/0001-indexes");
  await place.drop();
  await expect(provider.search(request)).rejects.toMatchObject(missing);
});

test("a schema from a newer release is refused", async () => {
  const place = await schemaWith(recordSearchMigrations);
  await pool.query(
    `INSERT INTO ${place.schema}.portproof_migrations VALUES ('record-search', 99, 'x')`,
  );
  await expect(new PostgresSearchProvider(place).index([record])).rejects.toMatchObject({
    code: "schema_too_new",
  });
});

test("a width between two tables scores as it is, apart from the model's other widths", async () => {
  const place = await schemaWith(recordSearchHnswMigrations);
  const open = (dims, recall) =>
    new PostgresSearchProvider({ ...place, embedder: model("m", dims), recall });
  for (const title of ["Old", "New"])
    await open(512).index([{ ...record, text: "walrus otter", title }]);
  for (const recall of ["exact", "approximate"]) {
    expect(await open(512, recall).search(request)).toMatchObject([
      { title: "New", similarity: expect.closeTo(Math.SQRT1_2, 5) },
    ]);
  }
  expect([await open(500).search(request), await open(768).search(request)]).toEqual([[], []]);
  expect(() => open(3073)).toThrow(expect.objectContaining({ code: "unsupported_dims" }));
});

test("a new model is backfilled beside the old, and changes reach every space", async () => {
  const place = await schemaWith(recordSearchMigrations);
  const spaces = [model("old"), model("new"), model("wide", 3072)].map(
    (embedder) => new PostgresSearchProvider({ ...place, embedder }),
  );
  const titles = (view = {}) =>
    Promise.all(
      spaces.map(async (one) =>
        (await one.search({ ...request, ...view })).map(({ title }) => title),
      ),
    );
  for (const [at, one] of spaces.entries()) await one.index([{ ...record, title: `T${at}` }]);
  expect(await titles()).toEqual([["T2"], ["T2"], ["T2"]]);
  await spaces[0].index([{ ...record, tenant: "acme", title: "Overlay" }]);
  expect(await titles({ tenant: "acme" })).toEqual([["Overlay"], [], []]);
  await spaces[1].index([{ ...record, text: "walrus tusk", title: "Edited" }]);
  expect(await titles()).toEqual([[], ["Edited"], []]);
  await spaces[2].delete([record]);
  expect(await titles()).toEqual([[], [], []]);
});

test("the largest key, text and query are served", async () => {
  const provider = new PostgresSearchProvider({
    ...(await schemaWith(recordSearchMigrations)),
    embedder: model(randomBytes(SEARCH_LIMITS.modelIdBytes / 2).toString("hex")),
  });
  const [scope, kind, name, tenant] = [1, 2, 3, 4].map(() =>
    randomBytes(SEARCH_LIMITS.keyPartBytes / 2).toString("hex"),
  );
  const text = `${distinct(SEARCH_LIMITS.textDistinctWords - 1)} `.repeat(3) + "x".repeat(5000);
  await provider.index([{ scope, kind, name, tenant, text }]);
  for (const query of [distinct(SEARCH_LIMITS.queryDistinctWords), "x".repeat(5000)]) {
    expect(await provider.search({ scope, tenant, query, k: 1 })).toMatchObject([
      { name, rankLexical: 1 },
    ]);
  }
});

test("concurrent migrations apply each step once between them", async (context) => {
  needsServer(context);
  const place = await schemaWith();
  await place.drop();
  const applied = await Promise.all(
    [1, 2, 3, 4].map(() => migrate(place, [recordSearchHnswMigrations])),
  );
  expect(applied.flat()).toEqual(["record-search/0001-tables", "record-search-hnsw/0001-indexes"]);
});

test("writers of two spaces do not deadlock, and leave one text per key", async (context) => {
  needsServer(context);
  const place = await schemaWith(recordSearchMigrations);
  const batch = (text) =>
    Array.from({ length: 30 }, (_, at) => ({ ...record, name: `n${at}`, text }));
  const spaces = [model("a"), model("b", 768)].map(
    (embedder) => new PostgresSearchProvider({ ...place, embedder }),
  );
  await Promise.all(
    Array.from({ length: 12 }, (_, at) => spaces[at % 2].index(batch(`walrus ${at}`))),
  );
  const hits = await Promise.all(spaces.map((one) => one.search({ ...request, k: 100 })));
  expect(hits.flat()).toHaveLength(30);
});

test("the provider works under a role with data rights only", async (context) => {
  needsServer(context);
  const { schema } = await schemaWith(recordSearchMigrations);
  await pool.query(`CREATE ROLE ${schema}; GRANT USAGE ON SCHEMA ${schema} TO ${schema};
    GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA ${schema} TO ${schema}`);
  onTestFinished(() => pool.query(`DROP OWNED BY ${schema}; DROP ROLE ${schema}`));
  const provider = new PostgresSearchProvider({ schema, pool: poolWith(`-c role=${schema}`) });
  await provider.index([record, { ...record, name: "b" }]);
  await provider.delete([record]);
  expect(await provider.search(request)).toMatchObject([{ name: "b" }]);
});

// With sorting discouraged, the planner takes the index on a small table as it would on a large one.
const PREFER_INDEX = "-c enable_sort=off -c jit=off";

test.for([384, 3072])(
  "at width %i only an approximate provider uses HNSW",
  async (dims, context) => {
    needsServer(context);
    const { schema } = await schemaWith(recordSearchHnswMigrations);
    const options = { schema, pool: poolWith(PREFER_INDEX), embedder: model("m", dims) };
    const exact = new PostgresSearchProvider(options);
    await exact.index(
      Array.from({ length: 300 }, (_, at) => ({
        ...record,
        name: `n${at}`,
        kind: at % 100 ? "note" : "rare",
        text: `walrus w${at} v${at % 7}`,
      })),
    );
    const scans = async () => {
      await options.pool.query("SELECT pg_stat_force_next_flush()");
      const index = `${schema}.search_records_${dims}_hnsw`;
      return Number(
        (await options.pool.query("SELECT pg_stat_get_numscans($1::regclass) AS n", [index]))
          .rows[0].n,
      );
    };
    const wanted = { ...request, query: "walrus w42 v0", k: 60 };
    const [best] = await exact.search(wanted);
    expect(await scans()).toBe(0);

    const approximate = new PostgresSearchProvider({ ...options, recall: "approximate" });
    const hits = await approximate.search(wanted);
    expect(await scans()).toBeGreaterThan(0);
    expect(hits[0]).toEqual(best);
    expect(hits.filter((hit) => hit.rankDense)).toHaveLength(60);
    const rare = await approximate.search({ ...wanted, kind: "rare" });
    expect(rare.map((hit) => hit.rankDense).sort()).toEqual([1, 2, 3]);
  },
);
