import { setTimeout as sleep } from "node:timers/promises";
import { drawn } from "../drawn.js";
import { libSqlVector, openLibSqlVector, openPgVector, pgVector } from "../families/mastra.js";
import type { Json, Pair, Side } from "../pair.js";

const PG = { package: "@mastra/pg", family: pgVector };
const LIBSQL = { package: "@mastra/libsql", family: libSqlVector };
const INDEX = { indexName: "shown", dimension: 2 };

const inPg = (side: Side): Promise<Json> => openPgVector(side);
const inLibSql = (side: Side): Promise<Json> => openLibSqlVector(side, `${side.tmpDir}/shown.db`);

/** The ids that a query for [1, 0] finds among rows, which have one vector and this metadata. */
function finding(
  open: (side: Side) => Promise<Json>,
  rows: Record<string, object>,
  { filter, vector = [1, 0] }: { filter?: object; vector?: number[] },
): Pair["show"] {
  return async (side) => {
    const [store, ids] = [await open(side), Object.keys(rows)];
    await store.createIndex({ ...INDEX, buildIndex: false });
    await store.upsert({
      ...INDEX,
      ids,
      vectors: ids.map(() => vector),
      metadata: Object.values(rows),
    });
    const hits = await store.query({ ...INDEX, queryVector: [1, 0], filter });
    return hits.map(({ id }: Json) => id).sort();
  };
}

export const mastraVectors: Pair[] = [
  {
    id: "pg-create-index-race",
    ...PG,
    before: "0.2.5",
    after: "0.2.6",
    fault: "Overlapping `createIndex` calls collide",
    async show(side) {
      const store = await inPg(side);
      for (const round of [1, 2, 3, 4, 5, 6]) {
        const index = { indexName: `shown${round}`, dimension: 2 };
        await Promise.all([1, 2, 3, 4, 5].map(() => store.createIndex(index))).catch(({ code }) =>
          Promise.reject(code === "23505" || code === "42P07" ? "already exists" : code),
        );
      }
      return "all resolve";
    },
    gives: ["already exists", "all resolve"],
    catches: { cases: ["OPS-01/five-at-once"], saying: /duplicate key|already exists/ },
  },
  {
    id: "pg-describe-schema",
    ...PG,
    before: "0.3.1",
    after: "0.10.1",
    fault: "`describeIndex` does not look in the configured schema",
    async show(side) {
      const store = await openPgVector(side, "s");
      await store.createIndex({ ...INDEX, metric: "euclidean", indexConfig: { type: "hnsw" } });
      return store.describeIndex(side.version === "0.3.1" ? "shown" : INDEX);
    },
    gives: ['"cosine"', '"euclidean"'],
    catches: { cases: ["VEC-29/other-metric"], saying: /Expected: 'l2' Actual: 'cosine'/ },
  },
  {
    id: "pg-score-zero",
    ...PG,
    before: "0.13.1",
    after: "0.13.3",
    fault: "Rows that score 0 or less are dropped",
    show: finding(inPg, { far: {} }, { vector: [0, 1] }),
    gives: ["[]", '["far"]'],
    catches: { cases: ["VEC-04/far-rows"], saying: /Expected: 5 hits Actual: 2/ },
  },
  {
    id: "pg-text-range",
    ...PG,
    before: "0.17.8",
    after: "0.17.9",
    fault: "A range filter on text throws",
    show: finding(inPg, { june: { d: "2024-06-01" } }, { filter: { d: { $gt: "2024-01-01" } } }),
    gives: ["type numeric", '["june"]'],
    catches: { cases: ["VEC-23/dates"], saying: /type numeric/ },
  },
  {
    id: "pg-two-operators",
    ...PG,
    before: "0.17.10",
    after: "1.0.0",
    fault: "Only the first of two operators on a field is applied",
    show: finding(
      inPg,
      { a: { n: 1 }, b: { n: 5 }, c: { n: 9 } },
      { filter: { n: { $gte: 2, $lte: 8 } } },
    ),
    gives: ['["b","c"]', '["b"]'],
    catches: {
      cases: ["VEC-05/short-two-operators"],
      saying: /no hit .* does not match \{ op: 'and'/,
    },
  },
  {
    id: "pg-idle-connection",
    ...PG,
    before: "1.16.0",
    after: "1.17.0",
    fault: "A dropped idle connection kills the process",
    async show(side) {
      const [store, other] = [await inPg(side), await inPg(side)];
      const { rows } = await store.pool.query("SELECT pg_backend_pid() AS pid");
      await sleep(500);
      let outcome = "lives";
      const note = (error: Error): string => (outcome = `uncaught: ${error.message}`);
      process.on("uncaughtException", note);
      await other.pool.query("SELECT pg_terminate_backend($1, 5000)", [rows[0].pid]);
      await sleep(500);
      process.off("uncaughtException", note);
      return outcome;
    },
    gives: ["uncaught: terminating connection", "lives"],
    catches: { cases: ["OPS-03/idle-connection-cut"], saying: /Connection terminated/ },
  },
  {
    id: "pg-long-index-name",
    ...PG,
    before: "1.22.3",
    after: "1.23.0",
    fault: "A legal but long index name cannot be created",
    async show(side) {
      await (await inPg(side)).createIndex({ ...INDEX, indexName: "x".repeat(45) });
      return "created";
    },
    gives: ["63 characters", "created"],
    catches: { cases: ["VEC-29/long-names"], saying: /63 characters/ },
  },
  {
    id: "libsql-score-zero",
    ...LIBSQL,
    before: "0.12.0",
    after: "0.13.1",
    fault: "Rows that score 0 or less are dropped",
    show: finding(inLibSql, { far: {} }, { vector: [0, 1] }),
    gives: ["[]", '["far"]'],
    catches: { cases: ["VEC-04/far-rows"], saying: /Expected: 5 hits Actual: 2/ },
  },
  {
    id: "libsql-not-exists",
    ...LIBSQL,
    before: "0.16.4",
    after: "1.0.0",
    fault: "`$exists: false` acts as `$exists: true`",
    show: finding(inLibSql, { has: { a: 1 }, lacks: {} }, { filter: { a: { $exists: false } } }),
    gives: ['["has"]', '["lacks"]'],
    catches: { cases: ["VEC-05/short-not-exists"], saying: /\$exists/ },
  },
  {
    id: "libsql-keys-in-or",
    ...LIBSQL,
    before: "1.23.1",
    after: "1.29.0",
    fault: "The keys of one `$or` branch are ORed, not ANDed",
    show: finding(
      inLibSql,
      { half: { a: 1, b: 0 } },
      { filter: { $or: [{ a: 1, b: 1 }, { a: 9 }] } },
    ),
    gives: ['["half"]', "[]"],
    catches: { cases: ["VEC-05/short-two-keys-in-or"], saying: /\$or/ },
  },
  {
    ...drawn("pg-range-on-mixed-values"),
    family: pgVector,
    show: finding(inPg, { five: { n: 5 }, text: { n: "none" } }, { filter: { n: { $gt: 1 } } }),
    gives: ["type numeric", '["five"]'],
    catches: { cases: ["VEC-05/numbers-beside-text"], saying: /type numeric: .unknown/ },
  },
  {
    ...drawn("pg-extension-schema"),
    family: pgVector,
    async show(side) {
      const { pool } = await inPg(side);
      await pool.query("CREATE SCHEMA elsewhere; ALTER EXTENSION vector SET SCHEMA elsewhere");
      return finding(
        inPg,
        { row: {} },
        {},
      )(side).finally(() => pool.query("ALTER EXTENSION vector SET SCHEMA public"));
    },
    gives: ["does not exist", '["row"]'],
    missed: "The fixture chooses the server, and its pgvector is in `public`.",
  },
  {
    ...drawn("pg-foreign-tables"),
    family: pgVector,
    async show(side) {
      const store = await inPg(side);
      await store.pool.query("CREATE TABLE theirs (embedding vector(2))");
      return store.listIndexes().finally(() => store.pool.query("DROP TABLE theirs"));
    },
    gives: ['["theirs"]', "[]"],
    missed: "No case puts a table of another program beside the store.",
  },
];
