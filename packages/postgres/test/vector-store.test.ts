import { readFileSync } from "node:fs";
import { vectorStoreContract } from "@portproof/contracts";
import { describeVectorStoreContract } from "@portproof/contracts/suites";
import { VECTOR_LIMITS } from "@portproof/core";
import { runContract } from "@portproof/kit";
import {
  migrate,
  PostgresVectorStore,
  vectorStoreHnswMigrations,
  vectorStoreMigrations,
} from "@portproof/postgres";
import {
  createDisposableSchema,
  type DisposableSchema,
  openTestDatabase,
  postgresFixture,
  type TestDatabase,
  whyNoRealServer,
} from "@portproof/postgres/testing";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import {
  describeReferenceChoices,
  describeSharedCollections,
  expectReleasedRows,
} from "../../in-memory/test/support/vector-choices.js";
import { WIDE } from "../../mutants/src/vector-store/wide-store.js";
import { skip } from "./support/embedded.js";

let database: TestDatabase;
let shared: DisposableSchema;
beforeAll(async () => {
  database = await openTestDatabase();
  shared = await createDisposableSchema(database.pool, [vectorStoreHnswMigrations(12)]);
});
afterAll(async () => {
  await shared.drop();
  await database.close();
});

const open = ({ namespace, ...options }) =>
  new PostgresVectorStore({
    pool: shared.pool,
    schema: shared.schema,
    collection: namespace,
    ...options,
  });

const forCase = ({ namespace, dims, embedder }) => open({ namespace, dims, embedder });

describeVectorStoreContract("PostgresVectorStore", {
  create: forCase,
  reopen: forCase,
  capabilities: WIDE,
  skip,
  timeoutMs: 60_000,
});

test("a batch whose metadata is too much for one jsonb value is stored whole", async (context) => {
  if (whyNoRealServer()) context.skip(whyNoRealServer());
  const store = open({ namespace: "heavy", dims: 2 });
  const metadata = { text: "x".repeat(55_000) };
  await store.upsert(
    Array.from({ length: 5000 }, (_, n) => ({ id: `r${n}`, vector: [1, n], metadata })),
  );
  const { rows } = await shared.pool.query(
    `SELECT count(*)::int FROM ${shared.schema}.vector_rows WHERE collection = 'heavy'`,
  );
  expect(rows).toEqual([{ count: 5000 }]);
  expect(await store.query({ vector: [1, 0], k: 1 })).toMatchObject([{ id: "r0", metadata }]);
});

test("one row with more metadata than Postgres could give back is refused", async () => {
  const metadata = Object.fromEntries(Array.from({ length: 400_000 }, (_, n) => [`k${n}`, 1e308]));
  const upsert = open({ namespace: "huge", dims: 2 }).upsert([
    { id: "a", vector: [1, 0], metadata },
  ]);
  await expect(upsert).rejects.toMatchObject({ code: "invalid_input", field: "rows" });
});

test("a collection keeps its width", async () => {
  await open({ namespace: "width", dims: 2 }).upsert([{ id: "a", vector: [1, 0], metadata: {} }]);
  const query = open({ namespace: "width", dims: 3 }).query({ vector: [1, 0, 0], k: 1 });
  await expect(query).rejects.toMatchObject({ code: "embedding_space_mismatch" });
});

test("HNSW answers in one round trip, and keeps its recall under a selective filter", async () => {
  const vectorOf = (n) => Array.from({ length: 12 }, (_, at) => Math.sin((n * 12 + at) ** 2));
  const exact = open({ namespace: "hnsw", dims: 12 });
  await exact.upsert(
    Array.from({ length: 2000 }, (_, n) => ({
      id: `r${n}`,
      vector: vectorOf(n),
      metadata: { group: n % 100 },
    })),
  );
  const client = await shared.pool.connect();
  const sent = [];
  const pool = {
    connect: async () => ({
      query: (...args) => client.query(...args),
      on() {},
      off() {},
      release() {},
    }),
    query: (statement) => sent.push(statement) && client.query(statement),
  };
  const indexed = open({ namespace: "hnsw", dims: 12, recall: "approximate", pool });
  const queries = [{ k: 300 }, { k: 10, filter: { op: "in", key: "group", values: [7] } }].map(
    (query) => ({ ...query, vector: vectorOf(5000) }),
  );
  const answers = [];
  try {
    // With sorting off, the planner takes the index even for so small a table.
    await client.query("SET enable_sort = off; SET jit = off");
    await indexed.query({ vector: vectorOf(1), k: 1 });
    for (const query of queries) {
      sent.length = 0;
      answers.push(await indexed.query(query));
      expect(sent).toHaveLength(1);
      const plan = await client.query(`EXPLAIN ${sent[0].text}`, sent[0].values);
      expect(JSON.stringify(plan.rows)).toContain("vector_rows_hnsw_12");
    }
    expect((await client.query("SHOW hnsw.ef_search")).rows[0]["hnsw.ef_search"]).toBe("40");
  } finally {
    await client.query("RESET enable_sort; RESET jit");
    client.release();
  }
  for (const [at, query] of queries.entries()) {
    const due = (await exact.query(query)).map(({ id }) => id);
    expect(
      answers[at].filter(({ id }) => due.includes(id)).length / query.k,
    ).toBeGreaterThanOrEqual(0.9);
  }
});

test("the deepest filter that the limit allows is served", async () => {
  const store = open({ namespace: "deep", dims: 2 });
  await store.upsert([{ id: "a", vector: [1, 0], metadata: { n: 1 } }]);
  let filter = { op: "eq", key: "n", value: 1 };
  for (let nodes = 1; nodes < VECTOR_LIMITS.filterNodes; nodes++) {
    filter = { op: nodes % 2 ? "and" : "or", filters: [filter] };
  }
  expect(await store.query({ vector: [1, 0], k: 1, filter })).toMatchObject([{ id: "a" }]);
});

const inOneSchema = (options) => open({ namespace: crypto.randomUUID(), ...options });

describeReferenceChoices(inOneSchema);
describeSharedCollections(inOneSchema);

test("replacements that overlap leave one set of rows, and do not deadlock with other writes", async (context) => {
  if (whyNoRealServer()) context.skip(whyNoRealServer());
  const store = inOneSchema({ dims: 2 });
  const filter = { op: "eq", key: "source", value: "a" };
  const rowsOf = (ids, source) => ids.map((id) => ({ id, vector: [1, 0], metadata: { source } }));
  for (let round = 0; round < 5; round++) {
    await Promise.all(
      [1, 2, 3].flatMap((n) => [
        store.replaceWhere(filter, rowsOf([`z${n}`, `y${n}`, "b"], "a")),
        store.updateWhere({ op: "exists", key: "source" }, { metadata: { n } }),
        store.upsert(rowsOf(["a", "zz"], "other")),
      ]),
    );
    expect(await store.count(filter)).toBe(3);
  }
});

test("set-up and outages hold", async (context) => {
  if (whyNoRealServer()) context.skip(whyNoRealServer());
  const fixture = postgresFixture(
    [vectorStoreMigrations],
    (at, { dims }) => new PostgresVectorStore({ ...at, dims }),
  );
  const rules = ["OPS-01", "OPS-02", "OPS-03"];
  (
    await runContract(vectorStoreContract, { ...fixture, capabilities: WIDE }, { rules })
  ).throwIfFailed();
}, 300_000);

test("a schema that release 0.1.0 wrote asks for its migration, and is then whole", async () => {
  const { pool } = shared;
  const schema = `released_${crypto.randomUUID().slice(0, 8)}`;
  const { rows } = await pool.query(
    "SELECT extnamespace::regnamespace::text AS at FROM pg_extension WHERE extname = 'vector'",
  );
  const dump = readFileSync(
    new URL("../../../fixtures/released/postgres-vectors.sql", import.meta.url),
    "utf8",
  );
  await pool.query(
    dump.replaceAll("released_vectors", schema).replace("public.", `${rows[0].at}.`),
  );
  onTestFinished(() => pool.query(`DROP SCHEMA ${schema} CASCADE`));
  const store = open({ namespace: "notes", dims: 2, schema });
  await expect(store.count()).rejects.toMatchObject({ code: "schema_missing" });
  await migrate({ pool, schema }, [vectorStoreMigrations]);
  await expectReleasedRows(store);
});
