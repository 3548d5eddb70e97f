import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import {
  episodeStoreMigrations,
  PostgresEpisodeStore,
  PostgresSpendStore,
  spendStoreMigrations,
} from "@portproof/postgres";
import {
  createDisposableSchema,
  createLimitedLogin,
  type DisposableSchema,
  openTestDatabase,
  type TestDatabase,
  whyNoRealServer,
} from "@portproof/postgres/testing";
import { medianMs, type Target } from "../target.js";

const PROCESSES = 8;
const INCREMENTS = 10_000;
const SCOPE = { org: "acme", uid: "user0" };
const AT = "2024-03-01T12:00:00Z";

async function lostIncrements({ pool, schema }: DisposableSchema): Promise<Target> {
  const spender = fileURLToPath(new URL("../stores/spender.ts", import.meta.url));
  const replies = await Promise.all(
    Array.from({ length: PROCESSES }, async (_, n) => {
      const args = [
        "--import",
        "tsx",
        spender,
        schema,
        `user${n % 2}`,
        `${INCREMENTS / PROCESSES}`,
        AT,
      ];
      return JSON.parse((await promisify(execFile)(process.execPath, args)).stdout) as number[];
    }),
  );
  const { sessionTotal, dayTotal } = await new PostgresSpendStore({ pool, schema }).peek(SCOPE, {
    sessionId: "s1",
    at: AT,
  });
  const counts = [dayTotal, sessionTotal * 2, new Set(replies.flat()).size];
  const measured = Math.max(...counts.map((count) => Math.abs(INCREMENTS - count)));
  return {
    name: "spend increments lost, of 10,000 from 8 processes",
    measured,
    target: "0",
    met: measured === 0,
  };
}

/** All rows are in the one scope that is read, which is the worst case. */
async function fill({ pool, schema }: DisposableSchema, rows: number): Promise<void> {
  await pool.query(
    `INSERT INTO ${schema}.episodes (org, uid, id, state, at, kind, summary, importance, characters, words)
     SELECT $1::text, $2::text, 'e' || lpad(n::text, 7, '0'), 'active', $3::timestamptz + n * interval '1 second',
       'note', 'a short note', 0.5, 12, '{a,short,note}'
     FROM generate_series(1, $4::int) AS n`,
    [SCOPE.org, SCOPE.uid, AT, rows],
  );
  await pool.query(`ANALYZE ${schema}.episodes`);
}

async function readMs(database: TestDatabase, rows: number): Promise<number> {
  const disposable = await createDisposableSchema(database.pool, [episodeStoreMigrations]);
  const login = await createLimitedLogin(database, disposable.schema);
  try {
    await fill(disposable, rows);
    const store = new PostgresEpisodeStore({ pool: login.pool, schema: disposable.schema });
    const read = async (): Promise<void> => {
      const { items } = await store.query(SCOPE, { budget: { items: 100, characters: 10_000 } });
      if (items.length !== 100) throw new Error(`The read gave ${items.length} episodes, not 100.`);
    };
    await medianMs(50, read);
    const time = await medianMs(200, read);
    console.error(`100 of ${rows} episodes, under row-level security: ${time.toFixed(2)} ms`);
    return time;
  } finally {
    await login.drop();
    await disposable.drop();
  }
}

export async function measure(): Promise<Target[]> {
  const missing = whyNoRealServer();
  if (missing) throw new Error(`The stores benchmark ${missing}.`);
  const database = await openTestDatabase();
  try {
    const spend = await createDisposableSchema(database.pool, [spendStoreMigrations]);
    const lost = await lostIncrements(spend).finally(spend.drop);
    const small = await readMs(database, 10_000);
    const measured = (await readMs(database, 1_000_000)) / small;
    const name = "a bounded episode read at 1,000,000 rows, against 10,000";
    return [lost, { name, measured, target: "at most 3 times", met: measured <= 3 }];
  } finally {
    await database.close();
  }
}
