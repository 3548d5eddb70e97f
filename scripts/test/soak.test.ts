import {
  InMemoryCostSettlementStore,
  InMemoryExecutionResultStore,
  InMemoryExecutionStore,
  InMemorySpendStore,
  InMemoryUsageInbox,
} from "@portproof/in-memory";
import { whyNoRealServer } from "@portproof/postgres/testing";
import { expect, test } from "vitest";
import { audit } from "../soak/audit.js";
import { advance } from "../soak/paid-call.js";
import { plannedCall } from "../soak/plan.js";
import { startProvider } from "../soak/provider.js";
import { soak } from "../soak/soak.js";

test("a short soak dispatches no call twice and charges known usage once", {
  timeout: 600_000,
}, async (context) => {
  const reason = whyNoRealServer();
  if (reason) context.skip(reason);
  const report = await soak(process.env.DATABASE_URL, { calls: 80, workers: 2, seed: 1 });
  expect(report.problems).toEqual([]);
  expect(report.states.completed).toBeGreaterThan(0);
  expect(report.kills).toBeGreaterThan(0);
  expect(report.cuts).toBeGreaterThan(0);
});

test("the audit finds a second dispatch, an unpaid call and a wrong total", async ({
  onTestFinished,
}) => {
  const provider = await startProvider(1);
  onTestFinished(provider.close);
  const spend = new InMemorySpendStore();
  const clock = { now: () => new Date(0) };
  const stores = {
    journal: new InMemoryExecutionStore({ clock }),
    results: new InMemoryExecutionResultStore({ policy: { maxBytes: 100, retentionMs: 1 }, clock }),
    inbox: new InMemoryUsageInbox(),
    settlements: new InMemoryCostSettlementStore({ spend }),
  };
  await advance(stores, provider.url, 0);
  expect(await audit(stores, provider.served, 1)).toMatchObject({
    problems: [],
    states: { completed: 1 },
  });

  for (const call of [0, 1]) await fetch(`${provider.url}/${call}`, { method: "POST" });
  const { scope, at } = plannedCall(0);
  await spend.add(scope, { sessionId: "other", at, amount: 1 });
  expect((await audit(stores, provider.served, 2)).problems).toEqual([
    "call 0 was dispatched 2 times",
    "call 1 is missing, not completed",
    expect.stringMatching(/^call 1 was charged nothing, not \d+/),
    expect.stringMatching(/^the total of org-0 2030-01-01 is/),
  ]);
});
