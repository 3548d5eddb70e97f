import type { Scope, SpendTotals } from "@portproof/core";
import type { Check } from "@portproof/kit";
import {
  expectInvalid,
  mapValues,
  onOneHandle,
  RACERS,
  type Race,
  ROUNDS,
  range,
  storeRule,
  together,
} from "@portproof/probes";
import { LOOKALIKE_IDS } from "../stores/samples.js";
import { OTHER_ORG, OTHER_USER, SCOPE } from "../stores/shape.js";
import type { SpendShape } from "./shape.js";

export const COUNTERS = Object.freeze({ sessionId: "s1", at: "2024-03-01T12:00:00.000Z" });
const NEXT_DAY = "2024-03-02T12:00:00.000Z";

export const totals = (read: SpendTotals): unknown[] => [read?.sessionTotal, read?.dayTotal];

function counting(
  total: keyof SpendTotals,
  scopeOf: (org: string, racer: number) => Scope,
): Race<SpendShape> {
  return async (t, handle) => {
    for (const round of ROUNDS) {
      // First on a new counter, where there is no row to lock, and then on the one that exists.
      for (const start of [0, RACERS]) {
        const add = (n: number): Promise<SpendTotals> =>
          handle(n).add(scopeOf(`org${round}`, n), { ...COUNTERS, amount: 1 });
        const replies = await t.resolves(() => together(add), "Concurrent adds succeed");
        const seen = replies.map((reply) => reply[total]).sort((a, b) => a - b);
        t.equal(
          seen,
          range(RACERS).map((n) => start + n + 1),
          `Each add returns a ${total} of its own`,
        );
      }
      const read = await handle(0).peek(scopeOf(`org${round}`, 0), COUNTERS);
      t.equal(read[total], 2 * RACERS, "No add is lost");
    }
  };
}

export const races = {
  "one-session": counting("sessionTotal", (org) => ({ org, uid: "ada" })),
  "many-users": counting("dayTotal", (org, racer) => ({ org, uid: `user${racer}` })),
};

export const atomic = storeRule<SpendShape>({
  id: "SPE-01",
  title: "adding and returning the totals is one atomic step",
  mistake:
    "The total is read in a step of its own, before or after the write. Use an upsert with RETURNING.",
  cases: mapValues(races, onOneHandle),
});

export async function expectUtcDays(
  t: Check<SpendShape>,
  last: string,
  first: string,
): Promise<void> {
  const store = await t.create();
  await store.add(SCOPE, { ...COUNTERS, at: last, amount: 1 });
  await store.add(SCOPE, { ...COUNTERS, at: first, amount: 10 });
  const days = {
    [last]: 1,
    "2024-03-01T00:00:00Z": 1,
    [first]: 10,
    "2024-03-02T23:59:59.999Z": 10,
    "2024-04-01T12:00:00Z": 0,
    "2025-03-01T12:00:00Z": 0,
  };
  for (const [at, expected] of Object.entries(days)) {
    const { dayTotal } = await store.peek(SCOPE, { ...COUNTERS, at });
    t.equal(dayTotal, expected, `The day total at ${at} is that of its UTC day`);
  }
}

export const utcDays = storeRule<SpendShape>({
  id: "SPE-02",
  title: "days are the UTC days of `at`, whatever offset it is written in",
  mistake: "The day is cut from the text of `at`, or taken from the clock.",
  cases: {
    midnight: (t) => expectUtcDays(t, "2024-03-01T23:59:59.999Z", "2024-03-02T00:00:00.000Z"),
    offsets: (t) => expectUtcDays(t, "2024-03-02T07:59:59.999+08:00", "2024-03-01T19:00:00-05:00"),
  },
});

export const reach = storeRule<SpendShape>({
  id: "SPE-03",
  title: "the day total is org-wide, and the session total spans days",
  mistake: "The day's key holds the user or lacks the org, or the session's key holds the day.",
  cases: {
    async "day-total"(t) {
      const store = await t.create();
      await store.add(SCOPE, { ...COUNTERS, amount: 1 });
      await store.add(SCOPE, { ...COUNTERS, sessionId: "s2", amount: 10 });
      const added = await store.add(OTHER_USER, { ...COUNTERS, amount: 100 });
      t.equal(totals(added), [100, 111], "The day counts every user and session");
      const idle = await store.peek({ ...SCOPE, uid: "idle" }, COUNTERS);
      t.equal(totals(idle), [0, 111], "A user who has spent nothing sees the org's day total");
    },
    async "other-orgs"(t) {
      const store = await t.create();
      const orgs = [SCOPE.org, OTHER_ORG.org, ...Object.values(LOOKALIKE_IDS).flat(2)];
      for (const org of new Set(orgs)) {
        const { dayTotal } = await store.add({ org, uid: "ada" }, { ...COUNTERS, amount: 1 });
        t.equal(dayTotal, 1, `The org ${org} has a day total of its own`);
      }
    },
    async "session-total"(t) {
      const store = await t.create();
      await store.add(SCOPE, { ...COUNTERS, amount: 5 });
      const added = await store.add(SCOPE, { ...COUNTERS, at: NEXT_DAY, amount: 5 });
      t.equal(totals(added), [10, 5], "A session goes on counting on the next day");
      t.equal(totals(await store.peek(SCOPE, COUNTERS)), [10, 5], "peek gives the same totals");
    },
    "late-charges": {
      since: 2,
      mistake: "A counter is reset when another day begins, or a session's total expires.",
      async check(t) {
        const store = await t.create();
        const days = [
          "2024-03-01",
          "2024-03-02",
          "2031-01-01",
          "2024-03-01",
          "2019-12-31",
          "2031-01-01",
        ];
        for (const [n, day] of days.entries()) {
          const added = await store.add(SCOPE, { ...COUNTERS, at: `${day}T12:00:00Z`, amount: 1 });
          const sameDay = days.slice(0, n + 1).filter((one) => one === day).length;
          t.equal(
            totals(added),
            [n + 1, sameDay],
            `A charge on ${day} counts, in any order of days`,
          );
          t.clock.advance(40 * 86_400_000);
        }
      },
    },
  },
});

export const exact = storeRule<SpendShape>({
  id: "SPE-04",
  title: "totals are exact numbers, and an amount that would spoil one is refused",
  mistake: "The column is 32 bits wide or a float, or the driver returns a bigint as text.",
  cases: {
    async "large-totals"(t) {
      const store = await t.create();
      let total = 0;
      for (const amount of [0, 2 ** 31 - 1, 2, 2 ** 52, 2 ** 52 - 2 ** 31 - 2]) {
        total += amount;
        const added = await t.resolves(
          () => store.add(SCOPE, { ...COUNTERS, amount }),
          `${amount} is a valid amount`,
        );
        t.equal(totals(added), [total, total], "add returns exact numbers");
        t.equal(
          totals(await store.peek(SCOPE, COUNTERS)),
          [total, total],
          "peek returns exact numbers",
        );
      }
    },
    "bad-amounts": {
      mistake: "The amount is not checked with Number.isSafeInteger, or is rounded.",
      async check(t) {
        const store = await t.create();
        await store.add(SCOPE, { ...COUNTERS, amount: 5 });
        for (const amount of [
          -1,
          0.5,
          Number.NaN,
          Number.POSITIVE_INFINITY,
          2 ** 53,
          "1" as never,
        ]) {
          await expectInvalid(t, "amount", () => store.add(SCOPE, { ...COUNTERS, amount }));
        }
        t.equal(totals(await store.peek(SCOPE, COUNTERS)), [5, 5], "A refused add changes nothing");
      },
    },
    overflow: {
      mistake: "Only one of the totals is checked, or the other has moved by then.",
      async check(t) {
        const store = await t.create();
        const most = Number.MAX_SAFE_INTEGER;
        await store.add(SCOPE, { ...COUNTERS, amount: most });
        for (const [counters, expected] of [
          [{ ...COUNTERS, sessionId: "s2" }, [0, most]],
          [{ ...COUNTERS, at: NEXT_DAY }, [most, 0]],
        ] as const) {
          await expectInvalid(t, "amount", () => store.add(SCOPE, { ...counters, amount: 1 }));
          t.equal(totals(await store.peek(SCOPE, counters)), expected, "Neither total has moved");
        }
      },
    },
  },
});
