import type { FactObservation } from "@portproof/core";
import { range, storeRule } from "@portproof/probes";
import { budgetCases } from "../stores/budgets.js";
import { minute, SCOPE } from "../stores/shape.js";
import { eraseCases } from "./erase-cases.js";
import { current, currentFacts, outcomes, seen, versions } from "./probes.js";
import type { ProfileShape } from "./shape.js";

export const identity = storeRule<ProfileShape>({
  id: "PRO-05",
  title: "identity is never extracted: only `setIdentity` writes `identity.` keys",
  mistake: "The prefix is checked before trimming and lower-casing, or without its dot.",
  cases: {
    async observe(t) {
      const store = await t.create();
      for (const key of [
        "identity.name",
        "Identity.Name",
        "IDENTITY.name",
        " identity.name ",
        "\t\nidentity.name",
        "\u00a0identity.name",
      ]) {
        const batch = [seen("Porto"), seen("Eve", 1, { key })];
        await t.rejects(
          () => store.observe(SCOPE, batch),
          "invalid_input",
          `observe refuses the key ${JSON.stringify(key)}`,
        );
      }
      t.equal(await current(store), [], "Nothing of such a batch is written");
      for (const key of ["identity_theft", "brand.identity.colour"]) {
        await t.resolves(
          () => store.observe(SCOPE, [seen("x", 1, { key })]),
          `${key} is outside the namespace`,
        );
      }
    },
    "set-identity": {
      mistake: "setIdentity replaces the whole identity, or cannot change a field.",
      async check(t) {
        const store = await t.create();
        await store.setIdentity(SCOPE, { name: "Ada", locale: "pt" });
        for (const name of ["Augusta", "Ada", "Lovelace", "Ada"])
          await store.setIdentity(SCOPE, { name });
        const facts = (await currentFacts(store)).map(({ key, value }) => [key, value]).sort();
        t.equal(
          facts,
          [
            ["identity.locale", "pt"],
            ["identity.name", "Ada"],
          ],
          "Each field is as it was last set",
        );
        const sources = (await currentFacts(store)).flatMap((fact) => fact.sourceEpisodeIds);
        t.equal(sources, [], "Identity has no episode as its source");
      },
    },
  },
});

export const states = storeRule<ProfileShape>({
  id: "PRO-06",
  title: "current, superseded and invalidated are told apart",
  mistake: "Invalidating deletes the row, keeps the value, misses old versions, or revives one.",
  cases: {
    async "three-states"(t) {
      const store = await t.create();
      await outcomes(
        store,
        ...["e1", "e10", "e3"].map((source) =>
          seen(`from ${source}`, 0.5, { sourceEpisodeIds: [source] }),
        ),
      );
      t.equal(await store.invalidateBySource(SCOPE, []), 0, "An empty list invalidates nothing");
      t.equal(
        await store.invalidateBySource(SCOPE, ["e1", "unknown"]),
        1,
        "One version is invalidated",
      );
      t.equal(
        await versions(store),
        [
          ["invalidated", undefined],
          ["superseded", "from e10"],
          ["current", "from e3"],
        ],
        "History tells the three apart",
      );
      await store.invalidateBySource(SCOPE, ["e3"]);
      t.equal(
        await versions(store),
        [
          ["invalidated", undefined],
          ["superseded", "from e10"],
          ["invalidated", undefined],
        ],
        "A superseded fact stays superseded",
      );
      t.equal(await current(store), [], "The key has no current fact");
    },
    async "any-source"(t) {
      const store = await t.create();
      await outcomes(store, seen("Porto", 0.9), seen("Porto", 0.9, { sourceEpisodeIds: ["e2"] }));
      await store.invalidateBySource(SCOPE, ["e2"]);
      t.equal(
        await versions(store),
        [["invalidated", undefined]],
        "One erased source is enough, also one that reinforced",
      );
      await t.attempt(() => store.observe(SCOPE, [seen("Porto", 0.9)]));
      t.equal(await current(store), [], "A replay does not bring the value back");
      await outcomes(store, seen("Faro", 0.1, { at: minute(1), sourceEpisodeIds: ["e3"] }));
      t.equal(
        await versions(store),
        [
          ["invalidated", undefined],
          ["current", "Faro"],
        ],
        "An invalidated fact neither blocks a new one nor is superseded by it",
      );
    },
    "counted-once": {
      mistake:
        "What is already invalidated is counted again, or a scope with no facts is an error.",
      async check(t) {
        const store = await t.create();
        const invalidate = (): Promise<number> =>
          t.resolves(() => store.invalidateBySource(SCOPE, ["e1"]), "Invalidating is no error");
        t.equal(await invalidate(), 0, "An empty scope has nothing to invalidate");
        await outcomes(store, seen("Porto"));
        t.equal([await invalidate(), await invalidate()], [1, 0], "A version is invalidated once");
      },
    },
    "after-a-refusal": {
      since: 2,
      needs: ["raiseWatermark"],
      mistake: "An observation is noted as seen before the watermark refuses it.",
      async check(t) {
        const store = await t.create();
        await t.fixture.raiseWatermark?.(t.unwrap(store), SCOPE, { kind: "all" }, minute(5));
        const observe = (derivedAt: string) => () =>
          store.observe(SCOPE, [seen("Porto")], { derivedAt });
        await t.rejects(
          observe("2024-03-01T14:05:00+02:00"),
          "erased",
          "`derivedAt` is an instant",
        );
        const [result] = await t.resolves(
          observe("2024-03-01T07:05:00.001-05:00"),
          "A later one is accepted",
        );
        t.equal(result?.outcome, "created", "What was refused is no replay");
      },
    },
    ...eraseCases,
  },
});

export const budgets = storeRule<ProfileShape>({
  id: "PRO-07",
  title: "a read fits its budget: identity first, then by confidence",
  mistake:
    "The budget is applied before the ranking, or a fact's cost is not its key plus its value as JSON.",
  cases: {
    ...budgetCases<ProfileShape>({
      add: (store, rank, text) =>
        store.observe(SCOPE, [seen(text, 0.9 - rank / 10, { key: "cadb"[rank] })]),
      overhead: 'k""'.length,
      async read(store, budget) {
        const { items, truncated } = await store.get(SCOPE, { budget });
        return { items: items.map(({ value }) => value), truncated };
      },
    }),
    "cost-as-json": {
      since: 2,
      async check(t) {
        const store = await t.create();
        await outcomes(store, seen({ a: ['"\n', 1] }, 0.5, { key: "é🦭" }));
        const cost = 'é🦭{"a":["\\"\\n",1]}'.length;
        for (const characters of [cost, cost - 1]) {
          const { items } = await store.get(SCOPE, { budget: { items: 9, characters } });
          t.equal(
            items.length,
            characters - cost + 1,
            "A fact costs the UTF-16 units of its key and its compact JSON, escapes too",
          );
        }
      },
    },
    "equal-confidence": {
      mistake: "Facts are indexed by confidence alone, or nothing breaks a tie.",
      async check(t) {
        const store = await t.create();
        const keys = ["city", "drink", "city2", "Drink", "cit"];
        await outcomes(store, ...keys.map((key) => seen("x", 0.5, { key })));
        const read = async (items: number): Promise<string[]> =>
          (await store.get(SCOPE, { budget: { items, characters: 1000 } })).items.map(
            ({ key }) => key,
          );
        const all = await read(9);
        t.equal(all.toSorted(), keys.toSorted(), "Facts of equal confidence are all there");
        t.equal(await read(2), all.slice(0, 2), "Ties fall in the same order under any budget");
      },
    },
    "behind-many": {
      since: 2,
      tags: ["large"],
      mistake: "A page of facts is fetched first, and ranked afterwards.",
      async check(t) {
        const store = await t.create();
        const certain = (from: number): FactObservation[] =>
          range(520).map((n) => seen("x", 1, { key: `${from < 520 ? "a" : "z"}${from + n}` }));
        await store.observe(SCOPE, certain(0));
        await store.setIdentity(SCOPE, { name: "Ada" });
        await store.observe(SCOPE, certain(520));
        const { items } = await store.get(SCOPE, { budget: { items: 1, characters: 100 } });
        t.equal(items[0]?.key, "identity.name", "Identity comes before 1,040 certain facts");
      },
    },
    async "identity-first"(t) {
      const store = await t.create();
      await outcomes(store, seen("old", 0.2), seen("Porto", 0.4), seen("yes", 1, { key: "a" }));
      await store.setIdentity(SCOPE, { name: "Ada" });
      await outcomes(store, seen("no", 1, { key: "z", at: "2099-01-01T00:00:00Z" }));
      const read = async (items: number): Promise<[string[], boolean]> => {
        const got = await store.get(SCOPE, { budget: { items, characters: 1000 } });
        return [got.items.map(({ key }) => key.replace(/^[az]$/, "certain")), got.truncated];
      };
      t.equal(
        await read(1),
        [["identity.name"], true],
        "Identity comes first, and counts against the budget",
      );
      t.equal(
        await read(4),
        [["identity.name", "certain", "certain", "city"], false],
        "Only current facts take room",
      );
    },
  },
});
