import type { Pool } from "pg";
import type { MigrationSet } from "../database/ledger.js";
import {
  createDisposableSchema,
  openTestDatabase,
  type TestDatabase,
  whyNoRealServer,
} from "./test-database.js";

/** The part of a suite's context that is used here. */
interface SchemaContext {
  namespace: string;
  defer(cleanUp: () => unknown): void;
}

export interface PostgresFixture<Context, Adapter> {
  beforeAll(): Promise<void>;
  afterAll(): Promise<void>;
  create(context: Context): Promise<Adapter>;
  reopen(context: Context): Promise<Adapter>;
  skip: Record<string, string>;
  timeoutMs: number;
}

/**
 * Fixture members that give each adapter a schema of its own, dropped even after a failure. They
 * use the server at DATABASE_URL, or else PGlite, where the cases about races are skipped.
 */
export function postgresFixture<Context extends SchemaContext, Adapter>(
  sets: readonly MigrationSet[],
  open: (database: { pool: Pool; schema: string }, context: Context) => Adapter | Promise<Adapter>,
): PostgresFixture<Context, Adapter> {
  let database: TestDatabase | undefined;
  const pool = (): Pool => {
    if (!database) throw new Error("Keep the beforeAll that postgresFixture returns, or call it.");
    return database.pool;
  };
  const noRaces = whyNoRealServer();
  return {
    async beforeAll() {
      database = await openTestDatabase();
    },
    async afterAll() {
      await database?.close();
      database = undefined;
    },
    async create(context) {
      const { schema, drop } = await createDisposableSchema(pool(), sets, context.namespace);
      context.defer(drop);
      return open({ pool: pool(), schema }, context);
    },
    reopen: async (context) => open({ pool: pool(), schema: context.namespace }, context),
    skip: noRaces ? { race: noRaces } : {},
    timeoutMs: 60_000,
  };
}
