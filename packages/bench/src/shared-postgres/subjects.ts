// Fixtures for `portproof run`.
import type { Clock, EmbeddingPort } from "@portproof/core";
import * as postgres from "@portproof/postgres";
import { createLimitedLogin, postgresFixture } from "@portproof/postgres/testing";

interface Context {
  namespace: string;
  clock: Clock;
  dims: number;
  embedder: EmbeddingPort;
  defer(cleanUp: () => unknown): void;
}

export const recordSearch = {
  ...postgresFixture(
    [postgres.recordSearchMigrations],
    (at, { embedder }: Context) => new postgres.PostgresSearchProvider({ ...at, embedder }),
  ),
  capabilities: { dense: true, lexical: true, embedder: true },
};

export const vectorStore = {
  ...postgresFixture(
    [postgres.vectorStoreMigrations],
    (at, { dims }: Context) => new postgres.PostgresVectorStore({ ...at, dims }),
  ),
  capabilities: { metadata: true, delete: true },
};

export const sessionStore = {
  ...postgresFixture(
    [postgres.sessionStoreMigrations],
    (at, { clock }: Context) => new postgres.PostgresSessionStore({ ...at, clock }),
  ),
  capabilities: { clock: "injected" },
};

export const usageInbox = postgresFixture(
  [postgres.paidCallMigrations],
  (at) => new postgres.PostgresUsageInbox(at),
);

export const routineRunStore = postgresFixture(
  [postgres.routineRunStoreMigrations],
  (at) => new postgres.PostgresRoutineRunStore(at),
);

/** Each handle logs in as a role of its own, and roles belong to the whole server. */
export const spendStore = postgresFixture(
  [postgres.spendStoreMigrations],
  async ({ pool, schema }, { defer }: Context) => {
    const url = process.env.DATABASE_URL as string;
    const database = { url, pool, embedded: false, close: async () => {} };
    const login = await createLimitedLogin(database, schema, { connections: 3 });
    defer(login.drop);
    return new postgres.PostgresSpendStore({ pool: login.pool, schema });
  },
);
