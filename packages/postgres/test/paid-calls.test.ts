import {
  describeCostSettlementStoreContract,
  describeExecutionResultStoreContract,
  describeExecutionStoreContract,
  describeGovernedCostSettlementStoreContract,
  describeGovernedExecutionContract,
  describeGovernedInboxContract,
  describeUsageInboxContract,
} from "@portproof/contracts/suites";
import {
  PostgresCostSettlementStore,
  PostgresExecutionResultStore,
  PostgresExecutionStore,
  PostgresUsageInbox,
  paidCallMigrations,
} from "@portproof/postgres";
import { createDisposableSchema, openTestDatabase } from "@portproof/postgres/testing";
import { afterAll, beforeAll, test } from "vitest";
import * as tables from "../src/paid-calls/schema.js";
import { skip } from "./support/embedded.js";
import { expectNoSchemaDrift } from "./support/schema-drift.js";

// Seven suites share one server and a few schemas, since migrating costs more than most cases do.
let database: Awaited<ReturnType<typeof openTestDatabase>>;
const spare = [];
const inUse = new Map();
const TABLES = [
  "executions",
  "execution_results",
  "usage_events",
  "settlement_work",
  "settlements",
  "session_spend",
  "day_spend",
];

beforeAll(async () => {
  database = await openTestDatabase();
});

afterAll(async () => {
  for (const { drop } of [...spare, ...inUse.values()]) await drop();
  await database.close();
});

function fixture(Store) {
  const reopen = ({ namespace, policy }) => new Store({ ...inUse.get(namespace), policy });
  return {
    async create(context) {
      const place =
        spare.pop() ?? (await createDisposableSchema(database.pool, [paidCallMigrations]));
      inUse.set(context.namespace, place);
      context.defer(async () => {
        await database.pool.query(
          TABLES.map((name) => `DELETE FROM ${place.schema}.${name}`).join(";"),
        );
        inUse.delete(context.namespace);
        spare.push(place);
      });
      return reopen(context);
    },
    reopen,
    capabilities: { strictInput: true },
    skip,
    timeoutMs: 60_000,
  };
}

describeExecutionStoreContract("PostgresExecutionStore", fixture(PostgresExecutionStore));
describeGovernedExecutionContract(
  "PostgresExecutionStore, governed",
  fixture(PostgresExecutionStore),
);
describeExecutionResultStoreContract(
  "PostgresExecutionResultStore",
  fixture(PostgresExecutionResultStore),
);
describeUsageInboxContract("PostgresUsageInbox", fixture(PostgresUsageInbox));
describeGovernedInboxContract("PostgresUsageInbox, governed", fixture(PostgresUsageInbox));
describeCostSettlementStoreContract(
  "PostgresCostSettlementStore",
  fixture(PostgresCostSettlementStore),
);
describeGovernedCostSettlementStoreContract(
  "PostgresCostSettlementStore, governed",
  fixture(PostgresCostSettlementStore),
);

test("the drizzle schema matches the migrated tables", async ({ onTestFinished }) => {
  const place = await createDisposableSchema(database.pool, [paidCallMigrations]);
  onTestFinished(place.drop);
  await expectNoSchemaDrift(place, Object.values(tables));
});
