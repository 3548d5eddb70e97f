import {
  type CostSettlementStore,
  type Scope,
  type Settlement,
  type SettlementOutcome,
  type SpendStore,
  scopeKey,
} from "@portproof/core";
import { InMemorySpendStore } from "@portproof/in-memory";
import type { Mutant } from "@portproof/kit";
import { onRefusal, sharedMutants } from "../paid-calls/shared.js";
import { codedError, roundTrip } from "../shared/faults.js";
import { ignores, type Settlements, settling, shop } from "./shop.js";

const { mutant } = shop;

type Charge = (
  spend: SpendStore,
  scope: Scope,
  settlement: Settlement,
  settle: () => Promise<SettlementOutcome>,
) => Promise<SettlementOutcome>;

/** Keeps its totals in a spend store beside the receipts, which `charge` moves in a step of its own. */
function twoSteps(
  breaks: string,
  name: string,
  mistake: string,
  charge: Charge,
): Mutant<Settlements> {
  return mutant(breaks, name, mistake, (sound) => {
    const spend = new InMemorySpendStore();
    return {
      settle: (scope, settlement) =>
        charge(spend, scope, settlement, () => sound.settle(scope, settlement)),
      totals: (scope, counters) => spend.peek(scope, counters),
    };
  });
}

function miscounts(
  name: string,
  mistake: string,
  change: (settlement: Settlement) => Partial<Settlement>,
): Mutant<Settlements> {
  return twoSteps("SET-05", name, mistake, async (spend, scope, settlement, settle) => {
    const outcome = await settle();
    if (!outcome.replayed) await spend.add(scope, { ...settlement, ...change(settlement) });
    return outcome;
  });
}

function pendingOnly(
  sound: CostSettlementStore,
  keep: (receipt: Settlement, consumer: string) => boolean,
): CostSettlementStore["pending"] {
  return async (scope, consumer, options) => {
    const page = await sound.pending(scope, consumer, options);
    return { ...page, items: page.items.filter((receipt) => keep(receipt, consumer)) };
  };
}

export const mutants: Mutant<Settlements>[] = [
  twoSteps(
    "SET-01",
    "charges-every-report",
    "charges each time that a call is reported",
    async (spend, scope, settlement, settle) => {
      const outcome = await settle();
      await spend.add(scope, settlement);
      return outcome;
    },
  ),
  mutant("SET-01", "looks-then-charges", "checks for the receipt, then charges", (sound) => {
    const spend = new InMemorySpendStore();
    return {
      async settle(scope, settlement) {
        if (!(await sound.get(scope, settlement.id))) await spend.add(scope, settlement);
        return sound.settle(scope, settlement);
      },
      totals: (scope, counters) => spend.peek(scope, counters),
    };
  }),
  settling(
    "SET-01",
    "refuses-replay",
    "lets the unique index refuse a repeat",
    async (sound, scope, settlement) => {
      const outcome = await sound.settle(scope, settlement);
      if (outcome.replayed) throw codedError("conflict");
      return outcome;
    },
  ),
  settling(
    "SET-02",
    "replays-todays-totals",
    "reads the totals again for a replay",
    async (sound, scope, settlement) => {
      const { replayed, receipt } = await sound.settle(scope, settlement);
      return { replayed, receipt: { ...receipt, totals: await sound.totals(scope, settlement) } };
    },
  ),
  mutant(
    "SET-02",
    "joins-totals-on-read",
    "joins the counters to a receipt when it is read",
    (sound) => ({
      async get(scope, id) {
        const receipt = await sound.get(scope, id);
        return receipt && { ...receipt, totals: await sound.totals(scope, receipt) };
      },
    }),
  ),
  ...(["amount", "sessionId", "price", "usage", "at", "consumers"] as const).map((field) =>
    ignores("SET-03", field),
  ),
  twoSteps(
    "SET-03",
    "charges-the-loser",
    "does not roll the totals back on a conflict",
    (spend, scope, settlement, settle) =>
      settle().then(
        (outcome) => spend.add(scope, settlement).then(() => outcome),
        onRefusal("conflict", () =>
          spend.add(scope, settlement).then(() => Promise.reject(codedError("conflict"))),
        ),
      ),
  ),
  settling(
    "SET-04",
    "settles-partial-usage",
    "looks at the counts and not at the status",
    (sound, scope, { usage, ...rest }) =>
      sound.settle(scope, {
        ...rest,
        usage: usage.status === "partial" ? { ...usage, status: "known" } : usage,
      }),
  ),
  settling(
    "SET-04",
    "settles-unknown-as-zero",
    "defaults missing usage to nothing used",
    (sound, scope, { usage, ...rest }) =>
      sound.settle(scope, {
        ...rest,
        usage: usage.status === "unknown" ? { status: "known", tokens: {} } : usage,
      }),
  ),
  settling(
    "SET-04",
    "usage-as-it-came",
    "returns usage without the absent counts",
    async (sound, scope, settlement) => {
      const outcome = await sound.settle(scope, settlement);
      return { ...outcome, receipt: Object.assign(outcome.receipt, { usage: settlement.usage }) };
    },
  ),
  mutant("SET-05", "read-add-write", "reads a total, adds to it and writes it back", (sound) => {
    const sessions = new Map<string, number>();
    return {
      async settle(scope, settlement) {
        const outcome = await sound.settle(scope, settlement);
        const key = scopeKey(scope, settlement.sessionId);
        const before = sessions.get(key) ?? 0;
        await roundTrip();
        if (!outcome.replayed) sessions.set(key, before + settlement.amount);
        return outcome;
      },
      totals: async (scope, counters) => ({
        ...(await sound.totals(scope, counters)),
        sessionTotal: sessions.get(scopeKey(scope, counters.sessionId)) ?? 0,
      }),
    };
  }),
  miscounts("day-from-text", "takes the day from the text, without its offset", ({ at }) => ({
    at: `${at.slice(0, 10)}T00:00:00Z`,
  })),
  miscounts("32-bit-totals", "keeps amounts in 32 bits", ({ amount }) => ({
    amount: amount % 2 ** 31,
  })),
  mutant(
    "SET-05",
    "totals-as-text",
    "hands on a bigint column as the driver gives it",
    (sound) => ({
      async totals(scope, counters) {
        const totals = await sound.totals(scope, counters);
        return { ...totals, dayTotal: String(totals.dayTotal) as unknown as number };
      },
    }),
  ),
  mutant("SET-06", "get-by-id-alone", "looks a receipt up without its scope", (sound) => {
    const owners = new Map<string, Scope>();
    return {
      settle: (scope, settlement) =>
        sound.settle(scope, settlement).finally(() => owners.set(settlement.id, scope)),
      get: (scope, id) => sound.get(owners.get(id) ?? scope, id),
    };
  }),
  mutant("SET-06", "unbounded-pending", "ignores the limit of `pending`", (sound) => ({
    pending: (scope, consumer) => sound.pending(scope, consumer),
  })),
  mutant("SET-07", "one-flag-for-all", "marks a receipt as done for every consumer", (sound) => {
    const done = new Set<string>();
    return {
      acknowledge: async (_scope, _consumer, ids) => ids.map((id) => done.add(id)),
      pending: pendingOnly(sound, ({ id }) => !done.has(id)),
    };
  }),
  mutant("SET-07", "replay-queues-again", "inserts the work on every settle", (sound) => {
    const done = new Map<string, string[]>();
    return {
      settle: (scope, settlement) =>
        sound.settle(scope, settlement).finally(() => done.delete(settlement.id)),
      acknowledge: async (_scope, consumer, ids) =>
        ids.map((id) => done.set(id, [...(done.get(id) ?? []), consumer])),
      pending: pendingOnly(sound, ({ id }, consumer) => !done.get(id)?.includes(consumer)),
    };
  }),
  settling(
    "SET-07",
    "consumers-joined",
    "joins the consumers with commas, and splits them again",
    (sound, scope, settlement) =>
      sound.settle(scope, {
        ...settlement,
        consumers: settlement.consumers.flatMap((name) => name.split(",")).slice(0, 32),
      }),
  ),
  mutant("SET-08", "high-water-mark", "keeps each consumer's progress as a time", (sound) => {
    const marks = new Map<string, string>();
    return {
      async acknowledge(scope, consumer, ids) {
        for (const id of ids) marks.set(consumer, (await sound.get(scope, id))?.at ?? "");
        await sound.acknowledge(scope, consumer, ids);
      },
      pending: pendingOnly(sound, ({ at }, consumer) => at >= (marks.get(consumer) ?? "")),
    };
  }),
  ...sharedMutants(shop, "list"),
];

export const lagging: Mutant<Settlements> = twoSteps(
  "LIN-01",
  "totals-lag-behind",
  "moves the totals a round trip after the receipt",
  async (spend, scope, settlement, settle) => {
    const outcome = await settle();
    if (!outcome.replayed)
      await roundTrip()
        .then(roundTrip)
        .then(() => spend.add(scope, settlement));
    return outcome;
  },
);
