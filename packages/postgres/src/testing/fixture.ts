import pg, { type Pool } from "pg";
import { migrate } from "../database/migrate.js";
import type { MigrationSet } from "../database/migration-set.js";
import { quoteIdentifier } from "../database/options.js";
import {
  createDisposableSchema,
  openTestDatabase,
  type TestDatabase,
  whyNoRealServer,
} from "./test-database.js";

/** The part of a suite's context that is used here. */
interface SchemaContext {
  namespace: string;
  backend?: string;
  defer(cleanUp: () => unknown): void;
}

export interface PostgresFixture<Context, Adapter> {
  beforeAll(): Promise<void>;
  afterAll(): Promise<void>;
  setUp?(context: Context): Promise<void>;
  create(context: Context): Promise<Adapter>;
  reopen(context: Context): Promise<Adapter>;
  backend: string | undefined;
  skip: Record<string, string>;
  timeoutMs: number;
}

const CONNECTIONS_PER_PROXY = 4;

/**
 * Fixture members that give each adapter a schema of its own, dropped even after a failure. They
 * include `setUp` and `backend`, and use the server at DATABASE_URL. Without it they use PGlite,
 * which can show neither a race nor an outage, so cases tagged `race` are skipped.
 */
export function postgresFixture<Context extends SchemaContext, Adapter>(
  sets: readonly MigrationSet[],
  open: (database: { pool: Pool; schema: string }, context: Context) => Adapter | Promise<Adapter>,
): PostgresFixture<Context, Adapter> {
  let database: TestDatabase | undefined;
  const poolsByProxy = new Map<string, Pool>();
  const schemas = new Set<string>();
  const direct = (): TestDatabase => {
    if (!database) throw new Error("Keep the beforeAll that postgresFixture returns, or call it.");
    return database;
  };
  const poolFor = ({ backend, defer }: Context): Pool => {
    if (!backend || backend === direct().url) return direct().pool;
    if (!poolsByProxy.has(backend)) {
      const pool = new pg.Pool({ connectionString: backend, max: CONNECTIONS_PER_PROXY });
      // An idle connection that is lost is replaced.
      poolsByProxy.set(
        backend,
        pool.on("error", () => {}),
      );
      defer(() => poolsByProxy.delete(backend) && pool.end());
    }
    return poolsByProxy.get(backend) as Pool;
  };
  const dropLater = ({ namespace, defer }: Context): void => {
    if (schemas.has(namespace)) return;
    schemas.add(namespace);
    defer(async () => {
      schemas.delete(namespace);
      await direct().pool.query(`DROP SCHEMA IF EXISTS ${quoteIdentifier(namespace)} CASCADE`);
    });
  };
  const setUp = async (context: Context): Promise<void> => {
    await migrate({ pool: poolFor(context), schema: context.namespace }, sets);
    dropLater(context);
  };
  const reopen = async (context: Context): Promise<Adapter> =>
    open({ pool: poolFor(context), schema: context.namespace }, context);
  const noRaces = whyNoRealServer();
  return {
    async beforeAll() {
      database = await openTestDatabase();
    },
    async afterAll() {
      await database?.close();
      database = undefined;
    },
    ...(sets.length > 0 && { setUp }),
    async create(context) {
      if (!schemas.has(context.namespace)) {
        await createDisposableSchema(direct().pool, sets, context.namespace);
        dropLater(context);
      }
      return reopen(context);
    },
    reopen,
    backend: process.env.DATABASE_URL || undefined,
    skip: noRaces ? { race: noRaces } : {},
    timeoutMs: 60_000,
  };
}
