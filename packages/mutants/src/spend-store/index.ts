import type { spendStoreContract } from "@portproof/contracts";
import type { Scope, SpendCounters, SpendEntry, SpendStore, SpendTotals } from "@portproof/core";
import { InMemorySpendStore } from "@portproof/in-memory";
import { roundTrip } from "../shared/faults.js";
import { probeMutants } from "../shared/probe-mutants.js";
import type { ShapeOf, Specimens } from "../shared/specimens.js";
import { forgetfulMutants } from "../stores/forgetful.js";
import { yearsMutant } from "../stores/limit-faults.js";
import { modelMutants } from "../stores/model-mutants.js";
import { everyStoreMutants } from "../stores/shared-faults.js";
import { everyStoreVariants } from "../stores/variants.js";
import { everyMethod, queue, workshop } from "../stores/workshop.js";

type Shape = ShapeOf<typeof spendStoreContract>;

const shop = workshop<Shape>(() => new InMemorySpendStore(), {
  clock: "injected",
  strictInput: true,
});
const { mutant } = shop;

const calling =
  (change: (scope: Scope, counters: SpendCounters) => [Scope, SpendCounters]) =>
  (sound: SpendStore) =>
    everyMethod(sound, (call, [scope, counters]) =>
      call(...change(scope as Scope, counters as SpendCounters)),
    );

const onDay = (dayOf: (at: string) => string): ReturnType<typeof calling> =>
  calling((scope, counters) => [scope, { ...counters, at: `${dayOf(counters.at)}T00:00:00Z` }]);

const answering = (change: (total: number) => unknown) => (sound: SpendStore) =>
  everyMethod(sound, async (call, args) => {
    const { sessionTotal, dayTotal } = (await call(...args)) as SpendTotals;
    return { sessionTotal: change(sessionTotal), dayTotal: change(dayTotal) };
  });

async function readThenWrite(
  sound: SpendStore,
  scope: Scope,
  entry: SpendEntry,
): Promise<SpendTotals> {
  const read = await sound.peek(scope, entry);
  await roundTrip();
  await sound.add(scope, entry);
  return { sessionTotal: read.sessionTotal + entry.amount, dayTotal: read.dayTotal + entry.amount };
}

export const specimens: Specimens<Shape> = {
  reference: { ...shop.fixture(), name: "InMemorySpendStore" },
  variants: everyStoreVariants(shop),
  mutants: [
    mutant("SPE-01", "read-then-write", "adds to totals that it read earlier", (sound) => ({
      add: (scope, entry) => readThenWrite(sound, scope, entry),
    })),
    mutant(
      "PRB-01",
      "week-based-year",
      "names a day by the year in which its week ends",
      onDay((at) => {
        const day = new Date(at);
        const saturday = new Date(day.getTime() + (6 - day.getUTCDay()) * 86_400_000);
        return saturday.toJSON().slice(0, 4) + day.toJSON().slice(4, 10);
      }),
    ),
    mutant("SPE-01", "write-then-read", "reads the totals in a second query", (sound) => ({
      add: (scope, entry) => sound.add(scope, entry).then(() => sound.peek(scope, entry)),
    })),
    mutant(
      "SPE-01",
      "first-write-unlocked",
      "locks the row, which a new counter does not have",
      (sound) => ({
        add: async (scope, entry) =>
          (await sound.peek(scope, entry)).dayTotal
            ? sound.add(scope, entry)
            : readThenWrite(sound, scope, entry),
      }),
    ),
    mutant(
      "SPE-01",
      "locks-session-only",
      "locks the user's row, and not the org's day",
      (sound) => {
        const locks = new Map<string, ReturnType<typeof queue>>();
        return {
          add(scope, entry) {
            const locked = locks.get(scope.uid) ?? queue();
            locks.set(scope.uid, locked);
            return locked(() => readThenWrite(sound, scope, entry));
          },
        };
      },
    ),
    mutant(
      "SPE-02",
      "day-from-text",
      "cuts the day from the text, ignoring the offset",
      onDay((at) => at.slice(0, 10)),
    ),
    mutant(
      "SPE-02",
      "day-from-clock",
      "counts on today, whatever `at` says",
      onDay(() => "2030-01-01"),
    ),
    mutant(
      "SPE-02",
      "rounds-to-seconds",
      "rounds the time to a second first",
      onDay((at) => new Date(Date.parse(at) + 500).toISOString().slice(0, 10)),
    ),
    mutant(
      "SPE-03",
      "day-per-user",
      "keeps a day total per user",
      calling(({ org, uid }, counters) => [{ org: JSON.stringify([org, uid]), uid }, counters]),
    ),
    mutant(
      "SPE-03",
      "day-over-all-orgs",
      "keeps one day total for all orgs",
      calling(({ org, uid }, counters) => [
        { org: "-", uid: JSON.stringify([org, uid]) },
        counters,
      ]),
    ),
    mutant(
      "SPE-03",
      "session-per-day",
      "keeps a session total per day",
      calling((scope, { sessionId, ...rest }) => [
        scope,
        { ...rest, sessionId: sessionId + rest.at.slice(0, 10) },
      ]),
    ),
    mutant(
      "SPE-04",
      "totals-as-text",
      "passes on the driver's text for a bigint",
      answering(String),
    ),
    mutant(
      "SPE-04",
      "32-bit-totals",
      "counts in 32 bits",
      answering((total) => total | 0),
    ),
    mutant("SPE-04", "rounds-amount", "rounds a fractional amount", (sound) => ({
      add: (scope, entry) => sound.add(scope, { ...entry, amount: Math.round(entry.amount) }),
    })),
    mutant("SPE-04", "saturates", "stops counting at the largest total", (sound) => ({
      add: (scope, entry) =>
        sound
          .add(scope, entry)
          .catch((error) =>
            Number.isSafeInteger(entry.amount) && entry.amount > 0
              ? sound.peek(scope, entry)
              : Promise.reject(error),
          ),
    })),
    mutant(
      "STO-05",
      "local-day",
      "takes the day from the local date",
      onDay((at) => new Date(at).toLocaleDateString("sv")),
    ),
    mutant(
      "STO-08",
      "lock-per-handle",
      "guards its read and write with a lock in memory",
      (sound) => {
        const locked = queue();
        return { add: (scope, entry) => locked(() => readThenWrite(sound, scope, entry)) };
      },
    ),
    yearsMutant(shop),
    mutant("STO-02", "keeps-arguments", "keeps the caller's entries, and sums them", (sound) => {
      const kept: { entry: SpendEntry; amount: number }[] = [];
      const drift = (): number => kept.reduce((sum, one) => sum + one.entry.amount - one.amount, 0);
      return {
        ...answering((total) => total + drift())(sound),
        async add(scope, entry) {
          const { amount } = entry;
          const totals = await sound.add(scope, entry);
          kept.push({ entry, amount });
          return totals;
        },
      };
    }),
    ...everyStoreMutants(shop, ["peek"]),
    ...modelMutants(shop, { cached: "peek", shared: "peek", caughtBy: {} }),
    ...forgetfulMutants(shop, "add"),
    ...(await probeMutants("spend-store", shop.fixture())),
  ],
};
