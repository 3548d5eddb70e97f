import type { RoutineDefinition } from "@portproof/core";
import type { Check } from "@portproof/kit";
import {
  instantOf,
  intercept,
  onOneHandle,
  type Race,
  ROUNDS,
  range,
  storeRule,
  together,
} from "@portproof/probes";
import { expectStampOfNow, OTHER_ORG, OTHER_USER, pick, SCOPE, tick } from "../stores/shape.js";
import type { RoutineShape } from "./shape.js";

export function routine(fields: Partial<RoutineDefinition> = {}): RoutineDefinition {
  return { id: "r1", goal: "Summarise the inbox", schedule: "0 9 * * *", ...fields };
}

const full = (): RoutineDefinition =>
  routine({ timeZone: "Europe/Lisbon", input: { folders: ["work"] } });
const defined = (stored: unknown): unknown => pick(stored, Object.keys(full()));

export async function expectStamp(t: Check<RoutineShape>): Promise<void> {
  const store = await t.create();
  const register = async (): Promise<string> =>
    (await store.register(SCOPE, routine())).registeredAt;
  const stamp = await expectStampOfNow(t, "registeredAt", register);
  t.equal(instantOf((await store.get(SCOPE, "r1"))?.registeredAt), stamp, "get gives that stamp");
}

export const whole = storeRule<RoutineShape>({
  id: "ROU-01",
  title: "a routine comes back whole, with a `registeredAt` stamp set by the store",
  mistake: "A field has no column, or an absent one comes back as null.",
  cases: {
    async fields(t) {
      const store = await t.create();
      for (const given of [full(), routine({ id: "r2" })]) {
        t.equal(
          defined(await store.register(SCOPE, structuredClone(given))),
          given,
          "register returns the routine",
        );
        t.equal(defined(await store.get(SCOPE, given.id)), given, "get returns the routine");
      }
    },
    stamp: {
      mistake: "The stamp is missing, no ISO text, or from another clock than the one declared.",
      check: expectStamp,
    },
  },
});

export const registerRace: Race<RoutineShape> = async (t, handle) => {
  for (const round of ROUNDS) {
    const id = `r${round}`;
    const register = (n: number): Promise<{ registeredAt: string }> =>
      handle(n).register(SCOPE, routine({ id, goal: `goal ${n}` }));
    const replies = await t.resolves(() => together(register), "Concurrent registers succeed");
    const stored = (await handle(0).list()).items.filter((one) => one.id === id);
    t.equal(stored.length, 1, "There is one routine under the id");
    const stamps = new Set([...replies, ...stored].map((one) => instantOf(one.registeredAt)));
    t.equal(stamps.size, 1, "Every caller gets the first stamp");
  }
};

const NEVER_SIGNALLED = new Int32Array(new SharedArrayBuffer(4));

/** With time passing between the racers, so that a second first stamp differs from the first. */
const tickingRace: Race<RoutineShape> = (t, handle) =>
  registerRace(t, (racer) =>
    intercept(handle(racer), (call, args) => {
      t.clock.advance(1);
      // A timer would let the earlier racer finish, so a real clock is waited for without yielding.
      if (t.capabilities.clock === "real") Atomics.wait(NEVER_SIGNALLED, 0, 0, 1);
      return call(args).finally(() => t.clock.advance(1));
    }),
  );

export const replacing = storeRule<RoutineShape>({
  id: "ROU-02",
  title: "registering again replaces the definition and keeps the first stamp, until a cancel",
  mistake: "The upsert overwrites the stamp too, or a cancel only sets a flag.",
  cases: {
    definition: {
      mistake: "The second register is ignored, merged into the first, or added beside it.",
      async check(t) {
        const store = await t.create();
        await store.register(SCOPE, full());
        const next = routine({ goal: "Water the plants", schedule: "*/5 * * * *" });
        const reply = await t.resolves(
          () => store.register(SCOPE, { ...next }),
          "An id can be registered again",
        );
        const views = [reply, await store.get(SCOPE, "r1"), ...(await store.list()).items];
        t.equal(views.map(defined), [next, next, next], "There is one routine, as last defined");
      },
    },
    async stamp(t) {
      const store = await t.create();
      const first = instantOf((await store.register(SCOPE, routine())).registeredAt);
      await tick(t);
      const again = [await store.register(SCOPE, full()), await store.get(SCOPE, "r1")];
      t.equal(
        again.map((one) => instantOf(one?.registeredAt)),
        [first, first],
        "The first stamp is kept",
      );
      await store.cancel(SCOPE, "r1");
      await tick(t);
      const { registeredAt } = await store.register(SCOPE, routine());
      t.ok(instantOf(registeredAt) > first, "After a cancel it gets a new stamp", {
        expected: `a time after ${new Date(first).toJSON()}`,
        actual: registeredAt,
      });
    },
    concurrent: {
      ...onOneHandle(registerRace),
      mistake: "It looks for the routine and then inserts it. Use an upsert.",
    },
    "concurrent-stamps": {
      ...onOneHandle(tickingRace),
      since: 2,
      mistake: "The old stamp is read in one step, and written back in another.",
    },
    "stamp-much-later": {
      since: 2,
      tags: ["large"],
      mistake: "The first stamp is remembered for a while, or for the last few routines only.",
      async check(t) {
        const store = await t.create();
        const first = instantOf((await store.register(SCOPE, routine())).registeredAt);
        for (const n of range(257)) await store.register(SCOPE, routine({ id: `other${n}` }));
        await tick(t);
        t.clock.advance(400 * 86_400_000);
        const views = [await store.register(SCOPE, full()), await store.get(SCOPE, "r1")];
        t.equal(
          views.map((one) => instantOf(one?.registeredAt)),
          [first, first],
          "The first stamp is kept",
        );
      },
    },
  },
});

export const cancelling = storeRule<RoutineShape>({
  id: "ROU-03",
  title: "cancel removes that routine alone, and is idempotent",
  mistake: "Cancel matches the id in every scope or as a prefix, or the list misses it.",
  cases: {
    async removes(t) {
      const store = await t.create();
      await store.register(SCOPE, routine());
      for (const id of ["r1", "r1", "unknown"])
        await t.resolves(() => store.cancel(SCOPE, id), "Cancel is never an error");
      t.equal((await store.get(SCOPE, "r1")) ?? undefined, undefined, "get finds nothing");
      t.equal((await store.list()).items, [], "The scheduler no longer sees it");
    },
    async "spares-others"(t) {
      const store = await t.create();
      const others = [
        [OTHER_USER, "r1"],
        [OTHER_ORG, "r1"],
        [SCOPE, "r10"],
        [SCOPE, "R1"],
      ] as const;
      for (const [scope, id] of [[SCOPE, "r1"] as const, ...others])
        await store.register(scope, routine({ id }));
      await store.cancel(SCOPE, "r1");
      for (const [scope, id] of others)
        t.equal(defined(await store.get(scope, id)), routine({ id }), "Other routines stay");
    },
  },
});

export const listing = storeRule<RoutineShape>({
  id: "ROU-04",
  title: "`list` is the scheduler's view: it sees every scope",
  mistake: "The list runs under one scope's rights, or keeps one routine per id.",
  cases: {
    async "every-scope"(t) {
      const store = await t.create();
      const scopes = [SCOPE, OTHER_USER, OTHER_ORG, { org: "a:b/c", uid: "d:e/f" }];
      const expected = scopes.map(
        (scope, at) => [scope, { ...full(), goal: `goal ${at}` }] as const,
      );
      for (const [scope, one] of expected) await store.register(scope, structuredClone(one));
      const items = (await store.list()).items.toSorted((a, b) => a.goal.localeCompare(b.goal));
      t.equal(
        items.map((one) => [pick(one.scope, ["org", "uid"]), defined(one)]),
        expected,
        "Each routine is listed whole, with its scope",
      );
    },
  },
});
