import type { profileStoreContract } from "@portproof/contracts";
import {
  type ErasableProfile,
  type FactObservation,
  fitBudget,
  isIdentityKey,
  jsonDigest,
  type ObservationResult,
  type ProfileFact,
  type ProfileStore,
} from "@portproof/core";
import { InMemoryProfileStore, InMemoryWatermarks } from "@portproof/in-memory";
import { codedError, roundTrip } from "../shared/faults.js";
import { probeMutants } from "../shared/probe-mutants.js";
import type { ShapeOf, Specimens } from "../shared/specimens.js";
import { forgetfulMutants } from "../stores/forgetful.js";
import { jsonLimitMutants, yearsMutant } from "../stores/limit-faults.js";
import { modelMutants } from "../stores/model-mutants.js";
import {
  contentMutants,
  everyStoreMutants,
  listMutants,
  nanMutant,
  timeMutants,
} from "../stores/shared-faults.js";
import { everyStoreVariants } from "../stores/variants.js";
import { workshop } from "../stores/workshop.js";

type Shape = ShapeOf<typeof profileStoreContract>;
type Alter = (sound: ProfileStore) => Partial<ProfileStore>;

const guards = new WeakMap<ProfileStore, InMemoryWatermarks>();
const shop = workshop<Shape>(
  ({ clock }) => {
    const watermarks = new InMemoryWatermarks();
    const store = new InMemoryProfileStore({ clock, watermarks });
    guards.set(store, watermarks);
    return store;
  },
  { clock: "injected", strictInput: true, erasable: true },
  {
    raiseWatermark: (sound, ...args: Parameters<InMemoryWatermarks["raise"]>) =>
      guards.get(sound)?.raise(...args),
  },
);
const { mutant } = shop;
const NO_LIMIT = { items: 1000, characters: Number.MAX_SAFE_INTEGER };

/** Decides on each observation from the key's history: another observation, or an outcome. */
const deciding =
  (
    decide: (
      one: FactObservation,
      history: ProfileFact[],
    ) => FactObservation | ObservationResult["outcome"],
  ): Alter =>
  (sound) => ({
    async observe(scope, observations) {
      const results: ObservationResult[] = [];
      for (const one of observations) {
        const decided = decide(one, (await sound.history(scope, one.key)).items);
        results.push(
          ...(typeof decided === "string"
            ? [{ key: one.key, outcome: decided }]
            : await sound.observe(scope, [decided])),
        );
      }
      return results;
    },
  });

const inHistory =
  (change: (facts: ProfileFact[]) => ProfileFact[]): Alter =>
  (sound) => ({
    history: (...args) =>
      sound.history(...args).then((page) => ({ ...page, items: change(page.items) })),
  });

const ranking =
  (order: (a: ProfileFact, b: ProfileFact) => number): Alter =>
  (sound) => ({
    async get(scope, options) {
      await sound.get(scope, options);
      const { items } = await sound.get(scope, { budget: NO_LIMIT });
      return fitBudget(
        items.sort(order),
        options.budget,
        ({ key, value }) => key.length + JSON.stringify(value).length,
      );
    },
  });

const same = (fact: ProfileFact | undefined, one: FactObservation): fact is ProfileFact =>
  fact?.value !== undefined && jsonDigest(fact.value) === jsonDigest(one.value);
const later = (one: FactObservation, by: number): FactObservation => ({
  ...one,
  at: new Date(Date.parse(one.at) + by).toISOString(),
});

/** Reads the current facts, and later writes what it made of them over whatever is there. */
const readThenWrite: Alter = (sound) => {
  const written = new Map<string, ProfileFact[]>();
  return {
    async observe(scope, observations) {
      const before = written.get(scope.uid) ?? [];
      await roundTrip();
      const copy = new InMemoryProfileStore();
      for (const { key, value = null, confidence, at, sourceEpisodeIds } of before)
        await copy.observe(scope, [{ key, value, confidence, at, sourceEpisodeIds }]);
      await copy.observe(scope, observations);
      written.set(scope.uid, (await copy.get(scope, { budget: NO_LIMIT })).items);
      return sound.observe(scope, observations);
    },
    get: async (scope) => ({ items: written.get(scope.uid) ?? [], truncated: false }),
  };
};

export const specimens: Specimens<Shape> = {
  reference: { ...shop.fixture(), name: "InMemoryProfileStore" },
  variants: [
    ...everyStoreVariants(shop),
    shop.variant(
      "null-for-what-is-absent",
      inHistory((facts) =>
        facts.map((fact) => ({ value: null, supersededBy: null as never, ...fact })),
      ),
    ),
  ],
  mutants: [
    mutant(
      "PRO-01",
      "replay-only-of-current",
      "recognises a replay of the current fact only",
      deciding((one, all) => (same(all.at(-1), one) ? one : later(one, all.length))),
    ),
    mutant(
      "PRO-01",
      "confidence-in-identity",
      "counts confidence as part of an observation",
      deciding((one) => later(one, Math.round(one.confidence * 100))),
    ),
    mutant(
      "PRO-01",
      "results-by-key",
      "sorts a batch to lock its keys, and answers so",
      (sound) => ({
        observe: async (...args) =>
          (await sound.observe(...args)).sort((a, b) => a.key.localeCompare(b.key)),
      }),
    ),
    mutant(
      "PRO-01",
      "sources-as-a-list",
      "counts a source twice if it is named twice",
      deciding((one) => later(one, one.sourceEpisodeIds.length)),
    ),
    mutant(
      "PRO-01",
      "replay-by-value",
      "takes any known value for a replay",
      deciding((one, all) => (all.some((fact) => same(fact, one)) ? "replayed" : one)),
    ),
    mutant(
      "PRO-01",
      "read-then-write",
      "looks for a current fact, and then inserts one",
      (sound) => {
        const inserted = new Set<string>();
        return deciding((one, all) => {
          if (all.length === 0 && inserted.has(one.key)) throw codedError("23505", "duplicate key");
          inserted.add(one.key);
          return one;
        })(sound);
      },
    ),
    mutant(
      "PRO-02",
      "adds-confidence",
      "adds confidences up",
      deciding((one, [fact]) =>
        same(fact, one)
          ? { ...one, confidence: Math.min(1, fact.confidence + one.confidence) }
          : one,
      ),
    ),
    mutant(
      "PRO-02",
      "weaker-is-rejected",
      "compares confidence before the value",
      deciding((one, all) => (one.confidence < (all.at(-1)?.confidence ?? 0) ? "rejected" : one)),
    ),
    mutant(
      "PRO-02",
      "loose-equality",
      "compares values as text",
      deciding((one, all) =>
        String(all.at(-1)?.value) === String(one.value)
          ? { ...one, value: all.at(-1)?.value ?? null }
          : one,
      ),
    ),
    mutant(
      "PRO-02",
      "read-then-write-sources",
      "extends the sources that it read earlier",
      readThenWrite,
    ),
    mutant(
      "PRO-03",
      "tie-is-rejected",
      "needs a strictly higher confidence",
      deciding((one, all) => (one.confidence === all.at(-1)?.confidence ? "rejected" : one)),
    ),
    mutant(
      "PRO-03",
      "confidence-in-15-digits",
      "reads the stored confidence as Postgres prints it with `extra_float_digits = 0`",
      deciding((one, all) =>
        one.confidence < Number(all.at(-1)?.confidence.toPrecision(15)) ? "rejected" : one,
      ),
    ),
    mutant(
      "PRO-03",
      "older-is-rejected",
      "decides by time",
      deciding((one, all) => (one.at < (all.at(-1)?.at ?? "") ? "rejected" : one)),
    ),
    mutant(
      "PRO-03",
      "overwrites",
      "updates the fact in place",
      inHistory((facts) => facts.slice(-1)),
    ),
    mutant(
      "PRO-03",
      "links-to-newest",
      "points every old fact at the newest",
      inHistory((facts) =>
        facts.map((fact) => ({ ...fact, supersededBy: fact.supersededBy && facts.length })),
      ),
    ),
    mutant(
      "PRO-04",
      "last-write-wins",
      "never rejects",
      deciding((one, all) => ({
        ...one,
        confidence: Math.max(one.confidence, all.at(-1)?.confidence ?? 0),
      })),
    ),
    mutant("PRO-04", "throws-on-conflict", "throws for a rejected observation", (sound) => ({
      observe: (...args) =>
        sound
          .observe(...args)
          .then((results) =>
            results.some(({ outcome }) => outcome === "rejected")
              ? Promise.reject(codedError("conflict"))
              : results,
          ),
    })),
    ...Object.entries<(key: string) => string>({
      "identity-by-case": (key) => key.trim(),
      "identity-by-padding": (key) => key.toLowerCase(),
    }).map(([name, clean]) =>
      mutant("PRO-05", name, "checks the prefix of a key that is only partly cleaned", (sound) => ({
        observe: (scope, all) =>
          sound.observe(
            scope,
            all.map((one) =>
              clean(one.key).startsWith("identity.") ? one : { ...one, key: jsonDigest(one.key) },
            ),
          ),
      })),
    ),
    mutant(
      "PRO-05",
      "refuses-lookalikes",
      "checks the prefix without its dot",
      deciding((one) => (one.key.startsWith("identity") ? { ...one, key: "identity." } : one)),
    ),
    mutant(
      "PRO-06",
      "invalidated-deleted",
      "deletes invalidated facts",
      inHistory((facts) => facts.filter(({ state }) => state !== "invalidated")),
    ),
    mutant(
      "PRO-06",
      "one-flag",
      "has one flag for superseded and invalidated",
      inHistory((facts) =>
        facts.map((fact) => (fact.state === "current" ? fact : { ...fact, state: "superseded" })),
      ),
    ),
    mutant(
      "PRO-06",
      "revives-predecessor",
      "makes the newest surviving version current",
      inHistory((facts) =>
        facts.map((fact) =>
          fact === facts.findLast(({ state }) => state !== "invalidated")
            ? { ...fact, state: "current" }
            : fact,
        ),
      ),
    ),
    mutant("PRO-06", "ignores-derived-at", "does not look at the watermarks", (sound) => ({
      observe: (scope, observations) => sound.observe(scope, observations),
    })),
    mutant(
      "PRO-06",
      "erases-by-source-only",
      "invalidates everything by naming every source",
      (sound): Partial<ProfileStore & ErasableProfile> => ({
        async invalidateAll(scope) {
          const { items } = await sound.get(scope, { budget: NO_LIMIT });
          return sound.invalidateBySource(
            scope,
            items.flatMap((fact) => fact.sourceEpisodeIds),
          );
        },
      }),
    ),
    mutant("PRO-06", "counts-again", "counts what matches, invalidated or not", (sound) => {
      const counts = new Map<string, number>();
      return {
        async invalidateBySource(scope, ids) {
          const key = JSON.stringify([scope, ids]);
          const added = await sound.invalidateBySource(scope, ids);
          counts.set(key, (counts.get(key) ?? 0) + added);
          return counts.get(key) as number;
        },
      };
    }),
    mutant(
      "PRO-02",
      "compares-by-containment",
      "takes a part of the current value for the same value",
      deciding((one, all) => {
        const held = all.at(-1)?.value;
        const isPart =
          typeof held === "object" &&
          jsonDigest({ ...Object(held), ...Object(one.value) }) === jsonDigest(held);
        return isPart ? { ...one, value: held } : one;
      }),
    ),
    mutant("PRO-07", "key-costs-bytes", "counts a key in UTF-8", (sound) => ({
      async get(scope, options) {
        const { items, truncated } = await sound.get(scope, options);
        const fitted = fitBudget(
          items,
          options.budget,
          ({ key, value }) => Buffer.byteLength(key) + JSON.stringify(value).length,
        );
        return { items: fitted.items, truncated: truncated || fitted.truncated };
      },
    })),
    mutant("PRO-07", "one-fact-per-rank", "indexes facts by confidence alone", (sound) => ({
      async get(scope, options) {
        const { items, truncated } = await sound.get(scope, options);
        const rankOf = ({ key, confidence }: ProfileFact): string =>
          `${isIdentityKey(key)} ${confidence}`;
        return { items: [...new Map(items.map((one) => [rankOf(one), one])).values()], truncated };
      },
    })),
    mutant(
      "STO-04",
      "identity-from-anything",
      "spreads whatever `setIdentity` is given",
      (sound) => ({
        setIdentity: (scope, fields) => sound.setIdentity(scope, { ...fields }),
      }),
    ),
    mutant(
      "PRO-07",
      "ordered-by-key",
      "applies the budget in key order",
      ranking((a, b) => a.key.localeCompare(b.key)),
    ),
    mutant(
      "PRO-07",
      "identity-not-first",
      "ranks identity as any certain fact",
      ranking((a, b) => b.confidence - a.confidence || a.key.localeCompare(b.key)),
    ),
    mutant(
      "STO-04",
      "half-a-batch",
      "checks each observation as it applies it",
      deciding((one) => one),
    ),
    ...everyStoreMutants(shop, ["get", "history"]),
    ...contentMutants(shop),
    nanMutant(shop),
    ...jsonLimitMutants(shop),
    yearsMutant(shop),
    ...timeMutants(shop),
    ...listMutants(shop, "history", 2),
    ...modelMutants(shop, { cached: "history", shared: "get", caughtBy: {} }),
    ...forgetfulMutants(shop, "observe"),
    ...(await probeMutants("profile-store", shop.fixture())),
  ],
};
