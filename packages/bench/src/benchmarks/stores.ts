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
} from "@portproof/postgres/testing";
import { atMost, type Figure, growth } from "../figure.js";
import { medianMs } from "../timing.js";

const PROCESSES = 8;
const INCREMENTS = 10_000;
const SCOPE = { org: "acme", uid: "user0" };
const AT = "2024-03-01T12:00:00Z";

async function lostIncrements({ pool, schema }: DisposableSchema): Promise<Figure> {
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
  return atMost(0, `spend increments lost, of ${INCREMENTS} from ${PROCESSES} processes`, measured);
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
    return await medianMs(200, read);
  } finally {
    await login.drop();
    await disposable.drop();
  }
}

export const needsPostgres = true;

export async function measure(): Promise<Figure[]> {
  const database = await openTestDatabase();
  try {
    const spend = await createDisposableSchema(database.pool, [spendStoreMigrations]);
    const lost = await lostIncrements(spend).finally(spend.drop);
    const times = [await readMs(database, 10_000), await readMs(database, 1_000_000)] as const;
    const name = "100 episodes under row-level security, 10,000 to 1,000,000 rows";
    return [lost, growth(3, name, times, "ms")];
  } finally {
    await database.close();
  }
}
