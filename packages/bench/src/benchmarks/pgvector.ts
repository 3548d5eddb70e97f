// Our store and LangChain's take turns on one server. PGVECTOR_ROWS sets a smaller size, for tuning.
import { vectorStoreMigrations } from "@portproof/postgres";
import { createDisposableSchema, openTestDatabase } from "@portproof/postgres/testing";
import type { Pool } from "pg";
import { against, atLeast, type Figure, short } from "../figure.js";
import { ClusteredData, DIMS, GROUPS, K, type Query } from "../pgvector/data.js";
import { type RemoteContender, startContender } from "../pgvector/remote.js";
import type { Reply, Request } from "../pgvector/worker.js";
import { median } from "../timing.js";

const ROWS = Number(process.env.PGVECTOR_ROWS ?? 100_000);
const BATCH = 1_000;
const INDEXED_WRITES = { batches: 7, rows: 100 };
const QUERIES = 100;
/** An exact query reads every row, so its time hardly varies. */
const EXACT_QUERIES = 25;
const MIN_RECALL = 0.95;

type Pair<T> = [ours: T, theirs: T];

async function takingTurns(
  contenders: Pair<RemoteContender>,
  requests: readonly Request[],
): Promise<Pair<Reply[]>> {
  const replies: Pair<Reply[]> = [[], []];
  for (const [at, request] of requests.entries()) {
    for (const side of at % 2 === 0 ? ([0, 1] as const) : ([1, 0] as const)) {
      replies[side].push(await contenders[side].ask(request));
    }
  }
  return replies;
}

function timeOf(what: string, replies: Pair<Reply[]>): Figure {
  const times = replies.map((side) => median(side.map(({ ms }) => ms))) as Pair<number>;
  return against("LangChain", `${ROWS} rows, ${what}`, times, "ms");
}

function recallOf(what: string, replies: Pair<Reply[]>, due: Set<string>[], least: number): Figure {
  const [ours, theirs] = replies.map(
    (side) =>
      side.flatMap(({ ids }, at) => ids.filter((id) => due[at]?.has(id))).length / (K * due.length),
  ) as Pair<number>;
  return atLeast(least, `${what}, recall@${K}`, ours, `LangChain's is ${short(theirs)}`);
}

async function compare(
  contenders: Pair<RemoteContender>,
  settle: () => Promise<unknown>,
): Promise<Figure[]> {
  const data = new ClusteredData();
  const writes = (batches: number, rows: number): Promise<Pair<Reply[]>> =>
    takingTurns(
      contenders,
      Array.from({ length: batches }, () => ({ write: data.moreRows(rows) })),
    );
  const figures = [timeOf(`a batch of ${BATCH} rows`, await writes(ROWS / BATCH, BATCH))];

  const plain = Array.from({ length: QUERIES }, (): Query => ({ vector: data.vector() }));
  const filtered = plain.map((query, at) => ({ ...query, group: at % GROUPS }));
  const workloads = Object.entries({ query: plain, "query under a 1% filter": filtered }).map(
    ([name, queries]) => ({
      name,
      requests: queries.map((query) => ({ query })),
      due: queries.map((query) => data.nearestIds(query)),
    }),
  );
  const query = async (mode: string, count: number, leastRecall: number): Promise<void> => {
    await settle();
    for (const { name, requests, due } of workloads) {
      await takingTurns(contenders, requests.slice(-5));
      const replies = await takingTurns(contenders, requests.slice(0, count));
      const what = `${mode} ${name}`;
      figures.push(
        timeOf(what, replies),
        recallOf(what, replies, due.slice(0, count), leastRecall),
      );
    }
  };
  await query("exact", EXACT_QUERIES, 1);
  const builds = await takingTurns(contenders, [{ index: true }]);
  await query("HNSW", QUERIES, MIN_RECALL);
  const last = await writes(INDEXED_WRITES.batches, INDEXED_WRITES.rows);
  figures.push(timeOf(`a batch of ${INDEXED_WRITES.rows} rows into HNSW`, last));

  const seconds = builds.map(([reply]) => `${((reply?.ms ?? 0) / 1000).toFixed(1)} s`);
  const peaks = last.map((side) => `${side.at(-1)?.peakMb.toFixed(0)} MB`);
  console.error(`pgvector, ${ROWS} rows of ${DIMS} dimensions, ours and LangChain's:`);
  console.error(`  HNSW build ${seconds.join(", ")}; client's peak memory ${peaks.join(", ")}`);
  return figures;
}

/** What autovacuum would soon do, so that it does not do it in mid-measurement. */
function vacuum(pool: Pool, schemas: string[]): Promise<unknown> {
  return pool.query(`VACUUM ANALYZE ${schemas.map((schema) => `${schema}.vector_rows`)}`);
}

export const needsPostgres = true;

export async function measure(): Promise<Figure[]> {
  const { pool, close } = await openTestDatabase();
  const cleanUps = [close];
  try {
    const ours = await createDisposableSchema(pool, [vectorStoreMigrations]);
    const theirs = await createDisposableSchema(pool);
    cleanUps.unshift(ours.drop, theirs.drop);
    const start = async (name: string, schema: string): Promise<RemoteContender> => {
      const contender = await startContender(name, schema);
      cleanUps.unshift(contender.stop);
      return contender;
    };
    return await compare(
      [await start("portproof", ours.schema), await start("langchain", theirs.schema)],
      () => vacuum(pool, [ours.schema, theirs.schema]),
    );
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}
