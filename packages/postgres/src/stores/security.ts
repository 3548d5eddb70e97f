import { parseInput } from "@portproof/core";
import { storableText } from "@portproof/core/internal";
import { LEDGER, type MigrationSet } from "../database/migration-set.js";
import {
  checkOptions,
  type PostgresOptions,
  quoteIdentifier,
  resolveOptions,
} from "../database/options.js";
import { inTransaction, lock } from "../database/transaction.js";

/** Whoever may execute this function is an operator. So no role has a fixed name. */
const OPERATOR_RIGHT = "portproof_operator()";

export const IS_OPERATOR = `has_function_privilege('${OPERATOR_RIGHT}'::regprocedure, 'EXECUTE')`;

/** What the tables of every store rest on. List it in their sets' `requires`. */
export const scopeMigrations: MigrationSet = {
  feature: "scopes",
  migrations: [
    {
      name: "ids-and-operator",
      sql: `
        CREATE DOMAIN store_id AS text COLLATE "C" CHECK (octet_length(VALUE) BETWEEN 1 AND 256);
        CREATE FUNCTION ${OPERATOR_RIGHT} RETURNS void LANGUAGE sql AS '';
        REVOKE ALL ON FUNCTION ${OPERATOR_RIGHT} FROM PUBLIC;`,
    },
  ],
};

/**
 * Migration SQL that confines a table to the transaction's scope, or to its org. Only a table that
 * operator calls read lets them through. Released migrations hold this text: never change it.
 */
export function rowSecurity(
  table: string,
  { per = "user", operator = false }: { per?: "user" | "org"; operator?: boolean } = {},
): string {
  // Once a transaction has ended its settings read as '', which is no valid id.
  const inScope = (per === "org" ? ["org"] : ["org", "uid"])
    .map((column) => `${column} = nullif(current_setting('portproof.${column}', true), '')`)
    .join(" AND ");
  const operating = `(SELECT current_setting('portproof.operator', true) = 'on' AND ${IS_OPERATOR})`;
  return `
    ALTER TABLE ${table} ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
    CREATE POLICY own_scope ON ${table} USING (${inScope});
    ${operator ? `CREATE POLICY operator ON ${table} USING (${operating});` : ""}`;
}

/**
 * Lets an existing role use the stores' tables, under row-level security. With `operator` it may
 * also make the calls that span scopes. Run it as the schema's owner, after each `migrate`.
 */
export async function grantStoreAccess(
  options: PostgresOptions,
  role: string,
  { operator = false }: { operator?: boolean } = {},
): Promise<void> {
  const { pool, schema } = resolveOptions(checkOptions(options));
  const grantee = quoteIdentifier(parseInput(storableText(63).min(1), role, "role"));
  const home = quoteIdentifier(schema);
  await inTransaction(pool, "BEGIN ISOLATION LEVEL READ COMMITTED", async (client) => {
    // Two grants on one table at once fail as "tuple concurrently updated".
    await lock(client, `portproof: migrate ${schema}`);
    const { rows } = await client.query<{ name: string }>(
      `SELECT tablename AS name FROM pg_catalog.pg_policies
       WHERE schemaname = $1 AND policyname = 'own_scope'`,
      [schema],
    );
    const rights = [
      `USAGE ON SCHEMA ${home}`,
      `SELECT ON ${home}.${LEDGER}`,
      ...rows.map(
        ({ name }) => `SELECT, INSERT, UPDATE, DELETE ON ${home}.${quoteIdentifier(name)}`,
      ),
      ...(operator ? [`EXECUTE ON FUNCTION ${home}.${OPERATOR_RIGHT}`] : []),
    ];
    await client.query(rights.map((right) => `GRANT ${right} TO ${grantee}`).join("; "));
  });
}
