import {
  executionFixture,
  settlementFixture,
  usageInboxFixture,
} from "@portproof/contracts/suites";
import { createManualClock } from "@portproof/kit";
import {
  migrate,
  PostgresCostSettlementStore,
  PostgresExecutionResultStore,
  PostgresExecutionStore,
  PostgresPaidCallPruner,
  PostgresSpendStore,
  PostgresUsageInbox,
  paidCallMigrations,
  spendStoreMigrations,
} from "@portproof/postgres";
import {
  createDisposableSchema,
  createLimitedLogin,
  openTestDatabase,
  startFaultProxy,
  whyNoRealServer,
} from "@portproof/postgres/testing";
import pg from "pg";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";

const scope = { org: "acme", uid: "ada" };
const binding = { operationKey: "op-1", callId: "call-1", sessionId: "session-1" };
const holder = { operationKey: "op-1", token: 1 };
const counters = { sessionId: "session-1", at: settlementFixture().at };
const ONCE = { sessionTotal: 6150, dayTotal: 6150 };
const HOUR = 3_600_000;
const OWN_TABLES = [
  "executions",
  "execution_results",
  "usage_events",
  "settlement_work",
  "settlements",
];
const TABLES = [...OWN_TABLES, "session_spend", "day_spend"];

beforeEach((context) => {
  const reason = whyNoRealServer();
  if (reason) context.skip(reason);
});

async function setUp(sets = [paidCallMigrations]) {
  const database = await openTestDatabase();
  onTestFinished(database.close);
  const { pool, schema, drop } = await createDisposableSchema(database.pool, sets);
  onTestFinished(drop);
  const clock = createManualClock();
  const open = (connection) => {
    const options = { schema, clock, ...connection };
    return {
      journal: new PostgresExecutionStore(options),
      results: new PostgresExecutionResultStore({
        ...options,
        policy: { maxBytes: 1000, retentionMs: HOUR },
      }),
      inbox: new PostgresUsageInbox(options),
      settlements: new PostgresCostSettlementStore(options),
      pruner: new PostgresPaidCallPruner(options),
    };
  };
  const sql = async (text, through = pool) =>
    (await through.query(text.replaceAll("@.", `${schema}.`))).rows;
  return {
    ...open({ pool }),
    database,
    pool,
    schema,
    clock,
    open,
    sql,
    dump: () =>
      Promise.all(TABLES.map((table) => sql(`SELECT t::text FROM @.${table} t ORDER BY 1`))),
    async throughProxy() {
      const proxy = await startFaultProxy(database.url);
      const faulty = new pg.Pool({ connectionString: proxy.url }).on("error", () => {});
      onTestFinished(() => proxy.close().then(() => faulty.end()));
      const stores = open({ pool: faulty });
      // A store checks the schema on its first call, in a transaction of its own.
      await Promise.all([
        stores.journal.list(scope),
        stores.journal.reconcile(0),
        stores.results.read(scope, binding),
        stores.results.sweep(0),
        stores.inbox.history(scope),
        stores.settlements.list(scope),
        stores.pruner.prune(counters.at, 0),
      ]);
      return { proxy, ...stores };
    },
    async login(options = {}) {
      const login = await createLimitedLogin(database, schema, options);
      onTestFinished(login.drop);
      return login.pool;
    },
    async someoneWaits() {
      const waiting = `SELECT FROM pg_stat_activity JOIN pg_locks USING (pid) JOIN pg_class ON pg_class.oid = relation
        WHERE cardinality(pg_blocking_pids(pid)) > 0 AND relnamespace = '${schema}'::regnamespace`;
      await vi.waitUntil(async () => (await sql(waiting)).length > 0, { timeout: 120_000 });
    },
  };
}

/** One call's way, with a row left in every table. */
const STEPS = {
  claim: (s) => s.journal.claim(scope, executionFixture()),
  reserve: (s) => s.results.reserve(scope, binding),
  dispatch: (s) => s.journal.transition(scope, holder, { to: "dispatching" }),
  deliver: (s) => s.inbox.deliver(scope, usageInboxFixture()),
  write: (s) => s.results.write(scope, binding, { content: "canary" }),
  observe: (s) =>
    s.journal.transition(scope, holder, { to: "observed", evidence: usageInboxFixture().evidence }),
  settle: (s) => s.settlements.settle(scope, settlementFixture()),
};
const CLOSING_STEPS = {
  settled: (s) => s.journal.transition(scope, holder, { to: "settled", amount: 6150 }),
  acknowledge: (s) => s.inbox.acknowledge(scope, ["event-1"]),
  billing: (s) => s.settlements.acknowledge(scope, "billing", ["settlement-1"]),
  metrics: (s) => s.settlements.acknowledge(scope, "metrics", ["settlement-1"]),
  complete: (s) => s.journal.transition(scope, holder, { to: "completed" }),
};
const LATER = "2999-01-01T00:00:00Z";

async function run(stores, steps = STEPS) {
  for (const step of Object.values(steps)) await step(stores);
}

describe("cut connections", () => {
  test("a cut at any statement of any write leaves every table as it was", async () => {
    const site = await setUp();
    const { proxy, ...stores } = await site.throughProxy();
    const operatorSteps = {
      erase: (s) => s.results.erase(scope, { kind: "all" }),
      prune: (s) => s.pruner.prune(LATER, 10),
    };
    for (const [name, step] of Object.entries({ ...STEPS, ...CLOSING_STEPS, ...operatorSteps })) {
      const before = await site.dump();
      // The first is BEGIN, which is tried again on a new connection.
      let statement = 2;
      for (; ; statement++) {
        const fault = proxy.cutBefore(statement);
        const failed = await step(stores).then(
          () => false,
          () => true,
        );
        fault.release();
        expect(failed, `${name}, statement ${statement}`).toBe(fault.fired);
        if (!failed) break;
        expect(await site.dump(), `${name}, statement ${statement}`).toEqual(before);
      }
      expect(statement, name).toBeGreaterThan(4);
      expect(await site.dump(), name).not.toEqual(before);
    }
    expect(await site.settlements.totals(scope, counters)).toEqual(ONCE);
  });

  test("after a lost commit acknowledgement a retry replays, dispatches nothing and charges once", async () => {
    const site = await setUp();
    const { proxy, ...stores } = await site.throughProxy();
    const retries = {};
    for (const [name, step] of Object.entries({ ...STEPS, ...CLOSING_STEPS })) {
      const before = await site.dump();
      proxy.cutAfter("commit");
      await expect(step(stores), name).rejects.toThrow();
      const committed = await site.dump();
      expect(committed, name).not.toEqual(before);
      retries[name] = await step(stores);
      expect(await site.dump(), name).toEqual(committed);
    }
    const replayed = { replayed: true };
    expect(retries).toMatchObject({
      claim: { acquired: false },
      dispatch: { dispatch: false },
      deliver: replayed,
      write: replayed,
      settle: replayed,
    });
    expect(await site.settlements.totals(scope, counters)).toEqual(ONCE);
  });

  test("an event whose commit is held while a later one is consumed is still delivered", async () => {
    const site = await setUp();
    const { proxy, inbox } = await site.throughProxy();
    const pending = async () => (await site.inbox.pending(scope)).items.map(({ id }) => id);
    const hold = proxy.holdBefore("commit");
    const held = inbox.deliver(scope, usageInboxFixture({ id: "early" }));
    await hold.reached;
    await site.inbox.deliver(scope, usageInboxFixture({ id: "late", at: LATER }));
    expect(await pending()).toEqual(["late"]);
    await site.inbox.acknowledge(scope, ["late"]);
    hold.release();
    await held;
    expect(await pending()).toEqual(["early"]);
  });
});

describe("a writer that waited for a row lock", () => {
  const { dispatch, write } = STEPS;
  test.for([
    [
      "sees the new state",
      (s) => s.journal.transition(scope, holder, { to: "aborted" }),
      dispatch,
      0,
      "invalid_transition",
    ],
    [
      "sees that its lease has ended",
      (s) => s.journal.renew(scope, holder, 1000),
      dispatch,
      1000,
      "stale_token",
    ],
    ["sees an erasure", (s) => s.results.erase(scope, { kind: "all" }), write, 0, "erased"],
    ["sees that its reservation has expired", write, write, HOUR, "invalid_transition"],
  ])("%s", async ([, first, second, waitMs, code]) => {
    const site = await setUp();
    await run(site, [STEPS.claim, STEPS.reserve]);
    const { proxy, ...stores } = await site.throughProxy();
    const hold = proxy.holdBefore("commit");
    const locking = first(stores);
    await hold.reached;
    const waiting = second(site).catch((error) => error);
    await site.someoneWaits();
    site.clock.advance(waitMs);
    hold.release();
    await locking;
    expect(await waiting).toMatchObject({ code });
  });
});

describe("row-level security", () => {
  test("a limited login works in its scope, and sees no row outside one", async () => {
    const site = await setUp();
    const pool = await site.login({ connections: 1 });
    const stores = site.open({ pool });
    await run(stores);
    expect(await stores.settlements.totals({ ...scope, uid: "bob" }, counters)).toEqual({
      ...ONCE,
      sessionTotal: 0,
    });
    for (const table of OWN_TABLES) {
      expect(await site.sql(`SELECT FROM @.${table}`), table).not.toEqual([]);
      expect(await site.sql(`SELECT FROM @.${table}`, pool), `${table} with no scope`).toEqual([]);
    }
    await pool.query(
      "SET portproof.org = 'acme'; SET portproof.uid = 'bob'; SET portproof.operator = 'on'",
    );
    for (const table of OWN_TABLES) {
      expect(
        await site.sql(`DELETE FROM @.${table} RETURNING 1`, pool),
        `${table} as another user`,
      ).toEqual([]);
    }
    const forged = "INSERT INTO @.settlements VALUES ('acme', 'ada', 'x', 'x', 'x', now(), 1)";
    await expect(site.sql(forged, pool)).rejects.toMatchObject({ code: "42501" });
  });

  test("operator calls need a role of their own", async () => {
    const site = await setUp();
    const pool = await site.login();
    const plain = site.open({ pool });
    await run(plain, { ...STEPS, ...CLOSING_STEPS });
    await plain.journal.claim({ org: "globex", uid: "bob" }, executionFixture());
    site.clock.advance(HOUR);
    const calls = ({ journal, results, pruner }) => [
      journal.reconcile(9).then(({ length }) => length),
      results.sweep(9),
      pruner.prune(LATER, 3),
    ];
    expect(await Promise.all(calls(plain).map((call) => call.catch(({ code }) => code)))).toEqual(
      Array(3).fill("unsupported"),
    );
    const operator = site.open({ pool, operatorPool: await site.login({ operator: true }) });
    expect(await Promise.all(calls(operator))).toEqual([1, 1, 3]);
  });
});

test("constraints refuse malformed rows written by raw SQL", async () => {
  const site = await setUp();
  await run(site);
  const changes = [
    "executions SET state = 'sent'",
    "executions SET state = 'completed'",
    "executions SET record = NULL",
    "executions SET record = record - 'evidence'",
    "executions SET call_id = ''",
    ...["executions", "usage_events", "settlements"].map(
      (table) => `${table} SET record = record || '{"prompt": "hi"}'`,
    ),
    "execution_results SET state = 'erased'",
    "execution_results SET envelope = NULL",
    "execution_results SET expires_at = reserved_at",
    "usage_events SET record = NULL",
    "settlements SET amount = -1, record = NULL",
    "settlements SET amount = 1",
    `settlements SET record = record || '{"usage": {"status": "partial"}}'`,
  ];
  for (const change of changes) {
    await expect(site.sql(`UPDATE @.${change}`), change).rejects.toMatchObject({ code: "23514" });
  }
});

test.for(["erase", "sweep"])(
  "%s nulls the payload column, and no table keeps the answer",
  async (how) => {
    const site = await setUp();
    await run(site);
    expect(JSON.stringify(await site.dump())).toContain("canary");
    site.clock.advance(HOUR);
    const removed =
      how === "sweep"
        ? site.results.sweep(10)
        : site.results.erase(scope, { kind: "sessions", ids: ["session-1"] });
    expect(await removed).toBe(1);
    expect(await site.sql("SELECT envelope IS NULL AS gone FROM @.execution_results")).toEqual([
      { gone: true },
    ]);
    expect(JSON.stringify(await site.dump())).not.toContain("canary");
    expect(await site.settlements.totals(scope, counters)).toEqual(ONCE);
  },
);

describe("prune", () => {
  test("spares what is unsettled or recent, keeps to its limit, and lets nothing be charged again", async () => {
    const site = await setUp();
    await run(site);
    for (const step of Object.values(CLOSING_STEPS)) {
      expect(await site.pruner.prune(LATER, 10)).toBe(0);
      await step(site);
    }
    expect(await site.pruner.prune(counters.at, 10)).toBe(0);
    const counts = [];
    for (const limit of [0, 2, 2, 2]) counts.push(await site.pruner.prune(LATER, limit));
    expect(counts).toEqual([0, 2, 1, 0]);
    for (const page of [
      site.journal.list(scope),
      site.inbox.history(scope),
      site.settlements.list(scope),
    ]) {
      expect((await page).items).toEqual([]);
    }
    const underNewId = (s) => s.settlements.settle(scope, settlementFixture({ id: "new" }));
    for (const again of [STEPS.claim, STEPS.deliver, STEPS.settle, underNewId]) {
      await expect(again(site)).rejects.toMatchObject({ code: "conflict" });
    }
    expect(await site.settlements.totals(scope, counters)).toEqual(ONCE);
  });

  test("spares a pending event and pending work, also with no journal record", async () => {
    const site = await setUp();
    await site.inbox.deliver(scope, usageInboxFixture({ operationKey: "other" }));
    await run(site, [STEPS.settle, CLOSING_STEPS.billing]);
    expect(await site.pruner.prune(LATER, 10)).toBe(0);
    await run(site, [CLOSING_STEPS.metrics, CLOSING_STEPS.acknowledge]);
    expect(await site.pruner.prune(LATER, 10)).toBe(2);
  });
});

test("a database that holds spend rows upgrades, and settlements add to its totals", async () => {
  const site = await setUp([spendStoreMigrations]);
  const options = { pool: site.pool, schema: site.schema, clock: site.clock };
  const spend = new PostgresSpendStore(options);
  await spend.add(scope, { ...counters, amount: 50 });
  await expect(STEPS.settle(site)).rejects.toMatchObject({ code: "schema_missing" });
  await migrate(options, [
    { ...paidCallMigrations, migrations: paidCallMigrations.migrations.slice(0, 1) },
  ]);
  await site.sql(
    "INSERT INTO @.executions VALUES ('acme', 'ada', 'op-1', 'call-1', 'completed', now())",
  );
  const applied = await Promise.all([1, 2].map(() => migrate(options, [paidCallMigrations])));
  expect(applied.map(({ length }) => length).sort()).toEqual([0, 3]);
  await expect(STEPS.claim(site)).rejects.toMatchObject({ code: "conflict" });
  await STEPS.settle(site);
  expect(await spend.peek(scope, counters)).toEqual({ sessionTotal: 6200, dayTotal: 6200 });
});
