import type { routineRunStoreContract } from "@portproof/contracts";
import type { RoutineRun, RoutineRunStore, Scope } from "@portproof/core";
import { InMemoryRoutineRunStore } from "@portproof/in-memory";
import { codedError, roundTrip } from "../shared/faults.js";
import { probeMutants } from "../shared/probe-mutants.js";
import type { ShapeOf, Specimens } from "../shared/specimens.js";
import { cursorMutants, cursorVariant, type Listing } from "../stores/cursors.js";
import { forgetfulMutants } from "../stores/forgetful.js";
import { modelMutants } from "../stores/model-mutants.js";
import {
  contentMutants,
  everyStoreMutants,
  listMutants,
  timeMutants,
} from "../stores/shared-faults.js";
import { everyStoreVariants } from "../stores/variants.js";
import { queue, workshop } from "../stores/workshop.js";

type Shape = ShapeOf<typeof routineRunStoreContract>;

const shop = workshop<Shape>(() => new InMemoryRoutineRunStore(), {
  clock: "injected",
  strictInput: true,
});
const { mutant } = shop;
const listing: Listing = {
  method: "list",
  at: 2,
  placeOf: ({ startedAt, runId }) => [startedAt, runId],
};

const isTerminal = (run?: RoutineRun): boolean =>
  ["delivered", "failed", "skipped"].includes(run?.state ?? "");

/** An UPDATE with no condition on the state. */
async function overwrite(
  sound: RoutineRunStore,
  scope: Scope,
  run: RoutineRun,
): Promise<RoutineRun> {
  void (sound as InMemoryRoutineRunStore).erase(scope, { kind: "all" });
  return sound.record(scope, run);
}

const checkThenClaim =
  (sound: RoutineRunStore): RoutineRunStore["claim"] =>
  async (scope, start) => {
    const claimed = !(await sound.get(scope, start));
    await roundTrip();
    return { ...(await sound.claim(scope, start)), claimed };
  };

export const specimens: Specimens<Shape> = {
  reference: { ...shop.fixture(), name: "InMemoryRoutineRunStore" },
  variants: [
    ...everyStoreVariants(shop),
    cursorVariant(shop, listing),
    shop.variant(
      "refuses-a-second-ending",
      (sound) => {
        const locked = queue();
        return {
          async record(...args) {
            const [scope, run] = structuredClone(args);
            return locked(async () => {
              const before = await sound.get(scope, run).catch(() => undefined);
              return isTerminal(before)
                ? Promise.reject(codedError("invalid_transition"))
                : sound.record(scope, run);
            });
          },
        };
      },
      { reopen: undefined },
    ),
  ],
  mutants: [
    mutant(
      "RUN-01",
      "read-then-write-claim",
      "looks for the run, and then inserts it",
      (sound) => ({ claim: checkThenClaim(sound) }),
    ),
    mutant(
      "RUN-01",
      "loser-gets-own-input",
      "answers a lost claim with the caller's input",
      (sound) => ({
        claim: async (scope, start) => ({
          ...(await sound.claim(scope, start)),
          run: { ...start, state: "running" },
        }),
      }),
    ),
    mutant(
      "RUN-01",
      "wins-by-equal-start",
      "takes an equal start time for proof that it won",
      (sound) => ({
        claim: (scope, start) =>
          sound
            .claim(scope, start)
            .then(({ run }) => ({ run, claimed: run?.startedAt === start.startedAt })),
      }),
    ),
    mutant(
      "RUN-02",
      "read-then-write-collection",
      "checks the state, and then updates it",
      (sound) => ({
        async claimCollection(scope, key) {
          const claimed = (await sound.get(scope, key))?.state === "submitted";
          return { ...(await sound.claimCollection(scope, key)), claimed };
        },
      }),
    ),
    mutant("RUN-02", "collects-from-running", "lets any earlier state be collected", (sound) => ({
      async claimCollection(scope, key) {
        const run = await sound.get(scope, key);
        if (run?.state === "running") await sound.record(scope, { ...run, state: "submitted" });
        return sound.claimCollection(scope, key);
      },
    })),
    mutant("RUN-02", "collection-expires", "holds a claim for an hour", (sound, { clock }) => {
      let expiry = Infinity;
      return {
        async claimCollection(scope, key) {
          const reply = await sound.claimCollection(scope, key);
          if (reply.claimed) expiry = clock.now().getTime() + 3_600_000;
          return { ...reply, claimed: reply.claimed || clock.now().getTime() > expiry };
        },
      };
    }),
    mutant("RUN-03", "failed-run-reclaimed", "lets a failed run be claimed again", (sound) => ({
      claim: async (scope, start) =>
        (await sound.get(scope, start))?.state === "failed"
          ? { claimed: true, run: await overwrite(sound, scope, { ...start, state: "running" }) }
          : sound.claim(scope, start),
    })),
    mutant("RUN-03", "last-ending-wins", "lets one terminal state replace another", (sound) => ({
      record: (scope, run) =>
        isTerminal(run) ? overwrite(sound, scope, run) : sound.record(scope, run),
    })),
    mutant(
      "RUN-03",
      "read-then-write-ending",
      "checks for a terminal state, and then updates",
      (sound) => ({
        async record(scope, run) {
          const stored = await sound.get(scope, run);
          return stored && isTerminal(stored) ? stored : overwrite(sound, scope, run);
        },
      }),
    ),
    mutant("RUN-04", "moves-back", "does not check the move", (sound) => ({
      record: (scope, run) => overwrite(sound, scope, run),
    })),
    mutant("RUN-04", "hides-refusal", "ignores a move back in silence", (sound) => ({
      record: (scope, run) => sound.record(scope, run).catch(() => run),
    })),
    mutant("RUN-04", "update-only", "records only a run that was claimed", (sound) => ({
      record: async (scope, run) =>
        (await sound.get(scope, run)) ? sound.record(scope, run) : run,
    })),
    mutant("RUN-04", "no-error-column", "leaves `error` out of the upsert", (sound) => ({
      record: (scope, run) => sound.record(scope, { ...run, error: undefined }),
    })),
    ...Object.entries<(startedAt: string, since: string) => boolean>({
      "since-exclusive": (startedAt, since) => Date.parse(startedAt) > Date.parse(since),
      "since-as-text": (startedAt, since) => startedAt >= since,
    }).map(([name, keeps]) =>
      mutant("RUN-05", name, `compares ${name.replaceAll("-", " ")}`, (sound) => ({
        async list(scope, routineId, { since, ...options } = {}) {
          const page = await sound.list(scope, routineId, options);
          return {
            ...page,
            items: page.items.filter(({ startedAt }) => !since || keeps(startedAt, since)),
          };
        },
      })),
    ),
    mutant("RUN-05", "oldest-first", "lists in ascending order", (sound) => ({
      list: async (...args) => ({ items: (await sound.list(...args)).items.reverse() }),
    })),
    mutant("RUN-06", "claim-without-routine", "claims by run id alone", (sound) => ({
      claim: (scope, start) => sound.claim(scope, { ...start, routineId: "-" }),
    })),
    mutant("RUN-06", "joined-run-key", "joins routine and run id with a colon", (sound) => {
      const taken = new Set<string>();
      return {
        async claim(scope, start) {
          const before = taken.size;
          const claimed =
            taken.add(JSON.stringify([scope, `${start.routineId}:${start.runId}`])).size > before;
          return { ...(await sound.claim(scope, start)), claimed };
        },
      };
    }),
    mutant(
      "RUN-07",
      "claim-drops-warnings",
      "leaves warnings out of the claim's insert",
      (sound) => ({
        claim: (scope, start) => sound.claim(scope, { ...start, warnings: undefined }),
      }),
    ),
    mutant("RUN-07", "empty-list-returned", "reads no warnings as []", (sound) => ({
      get: (scope, key) => sound.get(scope, key).then((run) => run && { warnings: [], ...run }),
    })),
    mutant("RUN-07", "warnings-as-csv", "stores warnings joined by commas", (sound) => ({
      record: (scope, run) =>
        sound.record(scope, { ...run, warnings: run.warnings?.flatMap((one) => one.split(",")) }),
    })),
    mutant(
      "STO-08",
      "guard-per-process",
      "guards against a double run with a lock in memory",
      (sound) => {
        const locked = queue();
        return { claim: (scope, start) => locked(() => checkThenClaim(sound)(scope, start)) };
      },
    ),
    ...everyStoreMutants(shop, ["get", "list"]),
    ...contentMutants(shop),
    ...timeMutants(shop),
    ...listMutants(shop, "list", 2),
    ...modelMutants(shop, {
      cached: "list",
      shared: "get",
      repeated: "claimCollection",
      caughtBy: { repeated: "PRB-08" },
    }),
    ...cursorMutants(shop, listing),
    ...forgetfulMutants(shop, "record"),
    ...(await probeMutants("routine-run-store", shop.fixture())),
  ],
};
