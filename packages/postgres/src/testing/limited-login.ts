import { randomBytes } from "node:crypto";
import pg from "pg";
import { grantStoreAccess } from "../stores/security.js";
import type { TestDatabase } from "./test-database.js";

export interface LimitedLogin {
  role: string;
  /** Connects as the role. */
  pool: pg.Pool;
  /** Ends the pool and drops the role. */
  drop(): Promise<void>;
}

/**
 * A login with a random name that owns nothing and cannot bypass row-level security, as a product's
 * should be. It needs a real server, the right to create roles, and a migrated `schema`.
 *
 * - It may use each table that has a policy named `own_scope`. Grant it any others yourself.
 * - `operator` also allows the calls that span scopes.
 * - Roles belong to the whole server, so always call `drop()`.
 */
export async function createLimitedLogin(
  database: TestDatabase,
  schema: string,
  { operator = false, connections = 10 }: { operator?: boolean; connections?: number } = {},
): Promise<LimitedLogin> {
  if (database.embedded) throw new Error("PGlite has one login. Set DATABASE_URL.");
  const role = `pp_login_${randomBytes(8).toString("hex")}`;
  const password = randomBytes(16).toString("hex");
  // As parameters, since a URL that names a socket has no place for a user.
  const url = new URL(database.url);
  url.searchParams.set("user", role);
  url.searchParams.set("password", password);
  await database.pool.query(
    `CREATE ROLE ${role} LOGIN NOSUPERUSER NOBYPASSRLS PASSWORD '${password}' ROLE CURRENT_USER`,
  );
  const pool = new pg.Pool({ connectionString: url.href, max: connections });
  pool.on("error", () => {});
  const drop = async (): Promise<void> => {
    await pool.end();
    await database.pool.query(`DROP OWNED BY ${role}; DROP ROLE ${role}`);
  };
  try {
    await grantStoreAccess({ pool: database.pool, schema }, role, { operator });
  } catch (error) {
    await drop();
    throw error;
  }
  return { role, pool, drop };
}
