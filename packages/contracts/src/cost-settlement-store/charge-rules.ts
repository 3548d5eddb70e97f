import type { Settlement, UsageEvidence } from "@portproof/core";
import {
  expectInvalid,
  inOtherZones,
  onOneHandle,
  RACERS,
  type Race,
  ROUNDS,
  range,
  soleWinner,
  storeRule,
  together,
} from "@portproof/probes";
import { allSucceed, expectFields, otherPrices, reordered } from "../paid-calls/checks.js";
import { knownUsage } from "../paid-calls/fixtures.js";
import { minute, OTHER_ORG, OTHER_USER, SCOPE } from "../stores/shape.js";
import type { SettlementCheck, SettlementShape } from "./shape.js";
import { charge, essence, expectConflicts, idsIn, pair, totalsOf } from "./steps.js";

export const replayRace: Race<SettlementShape> = async (t, handle) => {
  for (const round of ROUNDS) {
    const outcomes = await allSucceed(t, (racer) => handle(racer).settle(SCOPE, charge(round)));
    const total = 5 * (round + 1);
    t.equal(await totalsOf(handle(0)), [total, total], "Concurrent repeats are charged once");
    t.equal(outcomes.filter(({ replayed }) => !replayed).length, 1, "One of them is the first");
    for (const { receipt } of outcomes)
      t.equal(pair(receipt.totals), [total, total], "All get the one receipt");
  }
};

export const chargedOnce = storeRule<SettlementShape>({
  id: "SET-01",
  title: "settling again returns the first receipt and charges nothing",
  mistake: "The totals move before, or apart from, the insert that finds the id taken.",
  cases: {
    async repeated(t) {
      const store = await t.create();
      const first = structuredClone(await store.settle(SCOPE, charge(1)));
      t.equal(first.replayed, false, "A first settlement is no replay");
      const { usage: _usage, consumers: _consumers, ...given } = charge(1);
      expectFields(t, first.receipt, given, "The receipt holds the settlement");
      const spellings = [
        charge(1),
        reordered(charge(1)),
        charge(1, { at: "2024-03-01T14:00:00+02:00" }),
        charge(1, { consumers: ["metrics", "billing"] }),
      ];
      for (const again of spellings) {
        const { replayed, receipt } = await t.resolves(
          () => store.settle(SCOPE, again),
          "The same settlement is accepted, whatever its order or offset",
        );
        t.equal(await totalsOf(store), [5, 5], "A repeat charges nothing");
        t.equal(
          [replayed, essence(receipt)],
          [true, essence(first.receipt)],
          "A repeat replays the first receipt",
        );
      }
      t.equal(await idsIn(store.list(SCOPE)), ["1"], "There is one receipt");
    },
    async "after-acknowledgement"(t) {
      const store = await t.create();
      await store.settle(SCOPE, charge(1));
      for (const consumer of ["billing", "metrics"])
        await store.acknowledge(SCOPE, consumer, ["1"]);
      await store.settle(SCOPE, charge(1));
      t.equal(
        await totalsOf(store),
        [5, 5],
        "A receipt that every consumer has seen is not charged again",
      );
    },
    concurrent: onOneHandle(replayRace),
  },
});

export const originalTotals = storeRule<SettlementShape>({
  id: "SET-02",
  title: "a replay returns the original totals, not today's",
  mistake: "Totals are joined to the receipt when it is read. Store them on it.",
  cases: {
    async "after-later-charges"(t) {
      const store = await t.create();
      await store.settle(OTHER_USER, charge(1, { amount: 100 }));
      t.equal(
        pair((await store.settle(SCOPE, charge(1))).receipt.totals),
        [5, 105],
        "A receipt holds the totals just after its charge",
      );
      await store.settle(SCOPE, charge(2, { amount: 20 }));
      const find = ({ id }: Settlement): boolean => id === "1";
      const views = {
        "A replay": (await store.settle(SCOPE, charge(1))).receipt,
        "`get`": await store.get(SCOPE, "1"),
        "`list`": (await store.list(SCOPE)).items.find(find),
        "`pending`": (await store.pending(SCOPE, "billing")).items.find(find),
      };
      for (const [view, receipt] of Object.entries(views))
        t.equal(pair(receipt?.totals), [5, 105], `${view} gives the original totals`);
    },
  },
});

export const rivalRace: Race<SettlementShape> = async (t, handle) => {
  let total = 0;
  for (const round of ROUNDS) {
    const winner = await soleWinner(
      t,
      (racer) => handle(racer).settle(SCOPE, charge(round, { amount: 2 ** racer })),
      "conflict",
    );
    total += 2 ** winner;
    t.equal(await totalsOf(handle(0)), [total, total], "Only the winner is charged");
    t.equal(
      (await handle(0).get(SCOPE, String(round)))?.amount,
      2 ** winner,
      "The winner's receipt is stored",
    );
  }
};

export const otherContent = storeRule<SettlementShape>({
  id: "SET-03",
  title: "the same id with other content is a conflict, and only one rival is charged",
  mistake: "A known id is answered as a replay without comparing every field.",
  cases: {
    "other-charge": (t) =>
      expectConflicts(t, charge(1), [
        { amount: 6 },
        { amount: 0 },
        { at: minute(1) },
        { consumers: ["billing"] },
        { consumers: ["audit", "billing", "metrics"] },
      ]),
    "other-call": (t) =>
      expectConflicts(t, charge(1), [
        { operationKey: "op-2" },
        { callId: "call-2" },
        { sessionId: "session-2" },
        { model: "model-2" },
      ]),
    "other-price": (t) =>
      expectConflicts(
        t,
        charge(1),
        otherPrices().map((price) => ({ price })),
      ),
    "other-usage": (t) => {
      const tokens = { input: 1, output: 1, cacheRead: 1, cacheWrite: 1, reasoning: 1 };
      const changes = Object.keys(tokens).map((kind) => ({
        usage: { status: "known" as const, tokens: { ...tokens, [kind]: 2 } },
      }));
      return expectConflicts(t, charge(1, { usage: { status: "known", tokens } }), changes);
    },
    concurrent: onOneHandle(rivalRace),
  },
});

export const knownUsageOnly = storeRule<SettlementShape>({
  id: "SET-04",
  title: "only known usage is settled, and it is stored complete and normalised",
  mistake: "Usage is stored or compared as it came, or its status is not checked.",
  cases: {
    async "not-known"(t) {
      const store = await t.create();
      const usages: UsageEvidence[] = [
        { status: "unknown" },
        { status: "partial", tokens: { input: 9, output: 9 } },
      ];
      for (const usage of usages)
        await expectInvalid(t, "usage", () => store.settle(SCOPE, charge(1, { usage })));
      t.equal(
        [await totalsOf(store), await idsIn(store.list(SCOPE))],
        [[0, 0], []],
        "Refused usage writes nothing",
      );
      await t.resolves(
        () => store.settle(SCOPE, charge(1)),
        "The id can be settled once its usage is known",
      );
    },
    async normalised(t) {
      const store = await t.create();
      const sparse = { input: 1000, output: 200, cacheRead: 500, cacheWrite: 0, reasoning: 0 };
      const full = { input: 1, output: 2, cacheRead: 3, cacheWrite: 4, reasoning: 2 ** 33 };
      const pairs = [
        [knownUsage(), sparse],
        [{ status: "known", tokens: full }, full],
      ] as const;
      for (const [at, [usage, tokens]] of pairs.entries()) {
        const { receipt } = await store.settle(SCOPE, charge(at, { usage }));
        for (const one of [receipt, await store.get(SCOPE, String(at))]) {
          t.equal(
            one?.usage,
            { ...usage, tokens },
            "All five counts are stored, an absent one as 0",
          );
        }
      }
    },
    async "two-spellings"(t) {
      const store = await t.create();
      const spellings = [
        { input: 7 },
        { reasoning: 0, cacheWrite: 0, cacheRead: 0, output: 0, input: 7 },
        { output: 0, input: 7 },
      ];
      for (const tokens of spellings) {
        await t.resolves(
          () => store.settle(SCOPE, charge(1, { usage: { status: "known", tokens } })),
          "An absent count and 0 are the same usage",
        );
      }
      t.equal(await totalsOf(store), [5, 5], "Two spellings are one settlement");
    },
  },
});

export const totalsRace: Race<SettlementShape> = async (t, handle) => {
  for (const round of ROUNDS) {
    const [sessionId, at] = [`session-${round}`, minute(1440 * round)];
    const settle = (racer: number) =>
      handle(racer).settle(SCOPE, charge(`${round}-${racer >> 1}`, { amount: 1, sessionId, at }));
    const outcomes = await t.resolves(
      () => together(settle, 2 * RACERS),
      "Concurrent settlements succeed",
    );
    t.equal(
      await totalsOf(handle(0), { sessionId, at }),
      [RACERS, RACERS],
      "Totals equal the sum of the receipts",
    );
    const firsts = outcomes
      .filter(({ replayed }) => !replayed)
      .map(({ receipt }) => receipt.totals);
    for (const total of ["sessionTotal", "dayTotal"] as const) {
      t.equal(
        firsts.map((one) => one[total]).sort((a, b) => a - b),
        range(RACERS).map((n) => n + 1),
        `Each receipt has a ${total} of its own`,
      );
    }
  }
};

async function utcDays(t: SettlementCheck): Promise<void> {
  const store = await t.create();
  const times = [
    "2024-03-01T23:59:59.999Z",
    "2024-03-02T07:59:59.999+08:00",
    "2024-03-02T00:00:00.000Z",
    "2024-03-01T19:00:00-05:00",
  ];
  for (const [n, at] of times.entries())
    await store.settle(SCOPE, charge(n, { at, amount: 10 ** n }));
  t.equal(
    await totalsOf(store, { at: "2024-03-02T00:00:00+08:00" }),
    [1111, 11],
    "A day is a UTC day, and a session spans days",
  );
  t.equal(
    await totalsOf(store, { at: "2024-03-02T12:00:00Z" }),
    [1111, 1100],
    "The next day starts at 00:00:00.000Z",
  );
}

export const totalsAddUp = storeRule<SettlementShape>({
  id: "SET-05",
  title: "totals equal the sum of the receipts, by UTC day, org and session, exactly",
  mistake: "A total is read, added to and written back, or kept under the wrong key or type.",
  cases: {
    concurrent: onOneHandle(totalsRace),
    "utc-days": utcDays,
    "process-zone": (t) => inOtherZones(t, () => utcDays(t)),
    async "org-and-session"(t) {
      const store = await t.create();
      await store.settle(SCOPE, charge(1, { amount: 1 }));
      await store.settle(SCOPE, charge(2, { amount: 10, sessionId: "session-2" }));
      await store.settle(OTHER_USER, charge(3, { amount: 100 }));
      await store.settle(OTHER_ORG, charge(4, { amount: 1000 }));
      t.equal(
        await totalsOf(store),
        [1, 111],
        "The day total is the org's, and the session total the scope's",
      );
      t.equal(
        await totalsOf(store, { scope: OTHER_ORG }),
        [1000, 1000],
        "Another org has its own totals",
      );
    },
    async exact(t) {
      const store = await t.create();
      const most = Number.MAX_SAFE_INTEGER;
      for (const [id, amount] of [0, 2 ** 31 + 1, most - 2 ** 31 - 2].entries()) {
        await t.resolves(
          () => store.settle(SCOPE, charge(id, { amount })),
          `${amount} is an amount`,
        );
      }
      t.equal(await totalsOf(store), [most - 1, most - 1], "Totals are exact numbers");
      for (const sessionId of ["session-1", "session-2"]) {
        await expectInvalid(t, "amount", () =>
          store.settle(SCOPE, charge("over", { amount: 2, sessionId })),
        );
      }
      t.equal(
        await totalsOf(store, { sessionId: "session-2" }),
        [0, most - 1],
        "An overflow moves neither total",
      );
      for (const page of [store.list(SCOPE), store.pending(SCOPE, "billing")]) {
        t.equal(await idsIn(page), ["0", "1", "2"], "An overflow leaves no receipt and no work");
      }
    },
  },
});
