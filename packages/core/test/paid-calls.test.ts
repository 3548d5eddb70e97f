import {
  executionFixture,
  executionProof,
  governedSettlementFixture,
  settlementFixture,
} from "@portproof/contracts/suites";
import { priceTokens, settlementProof } from "@portproof/core";
import { executionJournal, settlementReceipt } from "@portproof/core/internal";
import { expect, test } from "vitest";

const scope = { org: "acme", uid: "ada" };
const flat = (rate) => ({
  version: "v",
  perMillion: { input: rate, output: rate, cacheRead: rate, cacheWrite: rate, reasoning: rate },
});

test("tokens are priced exactly, and rounded up once", () => {
  expect(priceTokens({}, flat(5))).toBe(0);
  expect(priceTokens({ input: 1, output: 1, reasoning: 1 }, flat(300_000))).toBe(1);
  expect(priceTokens({ input: 2 ** 53 - 1 }, flat(1_000_000))).toBe(2 ** 53 - 1);
  expect(() => priceTokens({ input: 2 ** 53 - 1 }, flat(1_000_001))).toThrow(/cost more than/);
  expect(() => priceTokens({ input: -1 }, flat(1))).toThrow(/tokens\.input/);
});

test("the settlement fixture costs what its usage does at its price", () => {
  const { usage, price, amount } = settlementFixture();
  expect([priceTokens(usage.tokens, price), amount]).toEqual([6150, 6150]);
});

test("only a governed receipt has a proof", () => {
  const totals = { sessionTotal: 60_000, dayTotal: 60_000 };
  const proof = settlementProof(scope, settlementReceipt(governedSettlementFixture(), totals));
  const crossed = [{ per: "session", limit: 50_000, action: "warn", first: false }];
  expect(proof).toEqual({ ...executionProof(scope), decision: { outcome: "warn", crossed } });
  expect(() => settlementProof(scope, settlementReceipt(settlementFixture(), totals))).toThrow(
    /governed/,
  );
});

test("a call past its deadline can be aborted but not dispatched", () => {
  const deadline = "2030-01-01T00:00:00.000Z";
  const now = new Date(deadline);
  const record = executionJournal.open(scope, executionFixture({ deadline }), now);
  expect(() => executionJournal.transition(record, 1, { to: "dispatching" }, now)).toThrow(
    /deadline/,
  );
  expect(executionJournal.transition(record, 1, { to: "aborted" }, now).record.state).toBe(
    "aborted",
  );
});
