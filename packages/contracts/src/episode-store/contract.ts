import { type Contract, defineContract } from "@portproof/kit";
import { probeRules, range } from "@portproof/probes";
import { contentRule } from "../stores/content.js";
import { badFieldsOf, invalidInputRule, unknownRule } from "../stores/input.js";
import { reopenRule, scopeRule } from "../stores/isolation.js";
import { strictSlotCases } from "../stores/limits.js";
import { listRule } from "../stores/lists.js";
import { ownershipRule } from "../stores/ownership.js";
import { SCOPE, type StoreProbe, storeCapabilities } from "../stores/shape.js";
import { timeRule } from "../stores/time.js";
import { generatedRules } from "./model.js";
import { AMPLE, appendAll, episode, summaries } from "./probes.js";
import { budgets, filters } from "./query-rules.js";
import type { EpisodeShape } from "./shape.js";
import { finality, identity, races, states } from "./state-rules.js";
import { episodeTable } from "./tables.js";

const probe: StoreProbe<EpisodeShape, string> = {
  write: async (store, scope, summary) => (await store.append(scope, episode({ summary }))).id,
  async snapshot(store, scope, ids) {
    const reads: unknown[] = [];
    for (const query of [{ kinds: ["task", "note"] }, { text: "mark", includeArchived: true }]) {
      reads.push((await store.query(scope, { ...query, budget: AMPLE })).items);
    }
    for (const id of ids) reads.push(await store.get(scope, id));
    return reads;
  },
  changes: {
    archive: (store, scope, ids) => store.archive(scope, ids),
    tombstone: (store, scope, ids) => store.tombstone(scope, ids),
  },
};

const badEpisode = badFieldsOf<EpisodeShape>((store, scope, fields) =>
  store.append(scope, episode(fields)),
);

export const episodeStoreContract: Contract<EpisodeShape> = defineContract<EpisodeShape>({
  id: "episode-store",
  title: "Episodes, an agent's memory of what happened",
  methods: ["append", "get", "query", "archive", "tombstone"],
  capabilities: storeCapabilities,
  rules: [
    identity,
    states,
    finality,
    budgets,
    filters,
    scopeRule(probe),
    ownershipRule(probe),
    contentRule<EpisodeShape>({
      text: [
        {
          write: (store, scope, summary) => store.append(scope, episode({ summary })),
          read: async (store, scope) => (await summaries(store, {}, scope))[0],
        },
      ],
    }),
    invalidInputRule(
      probe,
      {
        "bad-importance": badEpisode("importance", -0.1, 1.1, Number.NaN, "0.5"),
        "bad-kind": badEpisode("kind", "", undefined),
        "bad-summary": badEpisode("summary", undefined),
        "bad-time": badEpisode("at", "soon", "2024-02-30T12:00:00Z"),
        "bad-since": {
          field: "since",
          values: ["yesterday"],
          call: (store, scope, since) => store.query(scope, { since, budget: AMPLE }),
        },
      },
      strictSlotCases(episodeTable),
    ),
    timeRule<EpisodeShape>({
      write: (store, scope, at, summary) => store.append(scope, episode({ at, summary })),
      read: async (store, scope) =>
        (await store.query(scope, { budget: AMPLE })).items.map(({ at }) => at),
      order: "newest-first",
    }),
    // A query is bounded by its budget, and has no cursor.
    listRule<EpisodeShape>(
      {},
      {
        "one-timestamp": {
          tags: ["large"],
          mistake: "Nothing breaks a tie in time, or a limit of the backend's caps the budget.",
          async check(t) {
            const store = await t.create();
            await appendAll(
              store,
              range(103).map((n) => ({ summary: `e${n}` })),
            );
            const all = await summaries(store);
            t.equal(new Set(all).size, 103, "A budget above 100 items is served in full");
            for (const items of [1, 7, 102]) {
              const read = await store.query(SCOPE, { budget: { ...AMPLE, items } });
              t.equal(
                read.items.map(({ summary }) => summary),
                all.slice(0, items),
                "Ties fall in the same order under any budget",
              );
            }
          },
        },
      },
    ),
    unknownRule(probe, {
      get: (store, scope) => store.get(scope, "unknown"),
      query: (store, scope) => store.query({ ...scope, uid: "nobody" }, { budget: AMPLE }),
    }),
    reopenRule(probe, races),
    ...generatedRules,
    ...probeRules([episodeTable], { since: 2 }),
  ],
});
