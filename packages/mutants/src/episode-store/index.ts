import { randomUUID } from "node:crypto";
import type { episodeStoreContract } from "@portproof/contracts";
import {
  type Budgeted,
  type Episode,
  type EpisodeInput,
  type EpisodeQuery,
  type EpisodeStore,
  episodeId,
  type Scope,
  type StoredEpisode,
  scopeKey,
  selectEpisodes,
} from "@portproof/core";
import { InMemoryEpisodeStore } from "@portproof/in-memory";
import { codedError, roundTrip } from "../shared/faults.js";
import { probeMutants } from "../shared/probe-mutants.js";
import type { ShapeOf, Specimens } from "../shared/specimens.js";
import { forgetfulMutants } from "../stores/forgetful.js";
import { modelMutants } from "../stores/model-mutants.js";
import { contentMutants, everyStoreMutants, timeMutants } from "../stores/shared-faults.js";
import { everyStoreVariants } from "../stores/variants.js";
import { workshop } from "../stores/workshop.js";

type Shape = ShapeOf<typeof episodeStoreContract>;
type Alter = (sound: EpisodeStore) => Partial<EpisodeStore>;
type Query = (query: EpisodeQuery) => Promise<Budgeted<Episode>>;

const shop = workshop<Shape>(() => new InMemoryEpisodeStore(), {
  clock: "injected",
  strictInput: true,
});
const { mutant } = shop;
const NO_LIMIT = { items: 1000, characters: Number.MAX_SAFE_INTEGER };

const querying =
  (faulty: (run: Query, query: EpisodeQuery) => ReturnType<Query>): Alter =>
  (sound) => ({
    query: (scope, query) => faulty((changed) => sound.query(scope, changed), query),
  });
const asking = (change: (query: EpisodeQuery) => Partial<EpisodeQuery>): Alter =>
  querying((run, query) => run({ ...query, ...change(query) }));
const shifted = (time?: string): string | undefined =>
  time && new Date(Date.parse(time) + 1).toISOString();

const identifiedBy =
  (idOf: (scope: Scope, episode: EpisodeInput) => string): Alter =>
  (sound) => ({
    append: (scope, episode) =>
      sound.append(scope, episode).then(() => ({ id: idOf(scope, episode) })),
  });

/** A table of rows, whose writes make the mistakes that are switched on. */
const table =
  (faults: {
    upserts?: StoredEpisode["state"];
    deletes?: boolean;
    keepsContent?: boolean;
    archivesLate?: boolean;
  }): Alter =>
  () => {
    const rows = new Map<string, StoredEpisode>();
    const change = async (
      scope: Scope,
      ids: readonly string[],
      next: (row: StoredEpisode) => StoredEpisode,
      late = false,
    ): Promise<number> => {
      const found = ids.flatMap((id) => rows.get(scopeKey(scope, id)) ?? []);
      if (late) await Promise.resolve();
      for (const row of found) rows.set(scopeKey(scope, row.id), next(row));
      return found.length;
    };
    return {
      async append(scope, episode) {
        const id = episodeId(scope, episode);
        if (
          rows.get(scopeKey(scope, id))?.state === faults.upserts ||
          !rows.has(scopeKey(scope, id))
        )
          rows.set(scopeKey(scope, id), { ...episode, id, state: "active" });
        return { id };
      },
      get: async (scope, id) => rows.get(scopeKey(scope, id)),
      query: async (_, query) => selectEpisodes(rows.values(), query),
      archive: (scope, ids) =>
        change(
          scope,
          ids,
          (row) => (row.state === "active" ? { ...row, state: "archived" } : row),
          faults.archivesLate,
        ),
      tombstone: async (scope, ids) =>
        faults.deletes
          ? ids.filter((id) => rows.delete(scopeKey(scope, id))).length
          : change(scope, ids, (row) => ({
              ...(faults.keepsContent && row),
              id: row.id,
              state: "tombstoned",
            })),
    };
  };

export const specimens: Specimens<Shape> = {
  reference: { ...shop.fixture(), name: "InMemoryEpisodeStore" },
  variants: [
    ...everyStoreVariants(shop),
    shop.variant("ids-in-a-scheme-of-its-own", (sound) => {
      const turned = (id: string): string =>
        typeof id === "string" ? [...id].reverse().join("") : id;
      const shown = <Row extends { id: string }>(row: Row): Row => ({ ...row, id: turned(row.id) });
      return {
        append: (...args) => sound.append(...args).then(shown),
        get: (scope, id) => sound.get(scope, turned(id)).then((row) => row && shown(row)),
        query: (...args) =>
          sound.query(...args).then((read) => ({ ...read, items: read.items.map(shown) })),
        archive: (scope, ids) => sound.archive(scope, ids.map(turned)),
        tombstone: (scope, ids) => sound.tombstone(scope, ids.map(turned)),
      };
    }),
    shop.variant(
      "returns-matches-only-and-passes-over-what-does-not-fit",
      querying(async (run, query) => {
        const words = query.text?.toLowerCase().match(/[\p{L}\p{N}]+/gu);
        const { budget } = structuredClone(query);
        const [{ truncated }, all] = await Promise.all([
          run(query),
          run({ ...query, budget: NO_LIMIT }),
        ]);
        let room = budget.characters;
        const items = all.items
          .filter(({ summary }) => {
            if (summary.length > room) return false;
            room -= summary.length;
            return true;
          })
          .slice(0, budget.items);
        return {
          items: items.filter(
            ({ summary }) => !words || words.some((word) => summary.toLowerCase().includes(word)),
          ),
          truncated,
        };
      }),
    ),
  ],
  mutants: [
    mutant(
      "EPI-01",
      "random-ids",
      "gives each append a random id",
      identifiedBy(() => randomUUID()),
    ),
    mutant(
      "EPI-01",
      "id-without-scope",
      "hashes the content alone",
      identifiedBy((_, episode) => episodeId({ org: "", uid: "" }, episode)),
    ),
    mutant(
      "EPI-01",
      "id-without-session",
      "leaves the session out of the hash",
      identifiedBy((scope, episode) => episodeId(scope, { ...episode, sessionId: "" })),
    ),
    mutant(
      "EPI-01",
      "id-from-json-text",
      "hashes the JSON text, with its key order",
      identifiedBy((...args) => JSON.stringify(args)),
    ),
    mutant("EPI-01", "read-then-write", "looks for the episode, and then inserts it", (sound) => {
      const inserted = new Set<string>();
      return {
        async append(scope, episode) {
          const id = episodeId(scope, episode);
          if (await sound.get(scope, id)) return { id };
          if (inserted.has(id)) throw codedError("23505", "duplicate key");
          inserted.add(id);
          return sound.append(scope, episode);
        },
      };
    }),
    mutant("EPI-02", "tombstone-deletes", "deletes the row", table({ deletes: true })),
    mutant(
      "EPI-02",
      "tombstone-keeps-content",
      "only sets the state",
      table({ keepsContent: true }),
    ),
    mutant("EPI-02", "tombstone-keeps-kind", "blanks the summary alone", (sound) => ({
      get: (scope, id) => sound.get(scope, id).then((row) => row && { kind: "note", ...row }),
    })),
    mutant("EPI-02", "archive-removes", "has one flag for archived and removed", (sound) => ({
      archive: (scope, ids) => sound.tombstone(scope, ids),
    })),
    mutant(
      "EPI-02",
      "search-finds-archived",
      "does not filter a search by state",
      asking(({ text, includeArchived }) => ({ includeArchived: includeArchived || !!text })),
    ),
    mutant("EPI-02", "unknown-is-tombstoned", "calls any missing row a tombstone", (sound) => ({
      get: async (scope, id) => (await sound.get(scope, id)) ?? { id, state: "tombstoned" },
    })),
    mutant("EPI-03", "replay-revives", "overwrites a tombstone", table({ upserts: "tombstoned" })),
    mutant(
      "EPI-03",
      "replay-unarchives",
      "resets the state on a replay",
      table({ upserts: "archived" }),
    ),
    mutant(
      "EPI-03",
      "read-then-write-archive",
      "reads a row and writes it back as archived",
      table({ archivesLate: true }),
    ),
    mutant(
      "EPI-04",
      "ignores-characters",
      "counts items only",
      asking(({ budget }) => ({
        budget: {
          ...budget,
          characters: budget?.characters === undefined ? Number.NaN : NO_LIMIT.characters,
        },
      })),
    ),
    mutant(
      "EPI-04",
      "default-budget",
      "reads without a budget",
      asking(({ budget = NO_LIMIT }) => ({ budget })),
    ),
    mutant(
      "EPI-04",
      "full-means-cut",
      "calls a full result truncated",
      querying(async (run, query) => {
        const { items, truncated } = await run(query);
        return { items, truncated: truncated || items.length === query.budget.items };
      }),
    ),
    mutant(
      "EPI-04",
      "cuts-last-summary",
      "cuts the last summary to fit",
      querying(async (run, query) => {
        const { items, truncated } = await run(query);
        const left =
          query.budget.characters - items.reduce((sum, one) => sum + one.summary.length, 0);
        const next =
          items.length < query.budget.items &&
          (await run({ ...query, budget: NO_LIMIT })).items[items.length];
        return {
          items:
            next && left ? [...items, { ...next, summary: next.summary.slice(0, left) }] : items,
          truncated,
        };
      }),
    ),
    mutant(
      "EPI-05",
      "filters-newest-100",
      "fetches the newest 100, and filters and ranks those",
      querying(async (run, query) =>
        selectEpisodes((await run({ budget: { ...NO_LIMIT, items: 100 } })).items, query),
      ),
    ),
    mutant(
      "EPI-05",
      "since-exclusive",
      "compares `since` with >",
      asking(({ since }) => ({ since: shifted(since) })),
    ),
    mutant(
      "EPI-05",
      "until-inclusive",
      "compares `until` with <=",
      asking(({ until }) => ({ until: shifted(until) })),
    ),
    mutant(
      "EPI-05",
      "no-kinds-is-all",
      "takes an empty list for no filter",
      asking(({ kinds }) => ({ kinds: kinds?.length ? kinds : undefined })),
    ),
    mutant(
      "EPI-05",
      "text-as-phrase",
      "matches the text as a substring",
      querying(async (run, query) => {
        const found = await run(query);
        return {
          ...found,
          items: found.items.filter(({ summary }) => summary.includes(query.text ?? "")),
        };
      }),
    ),
    ...Object.entries<(text: string) => string>({
      "search-drops-digits": (text) => text.replace(/\d/g, ""),
      "search-in-ascii": (text) => text.replace(/\W/g, " "),
      "search-drops-long-words": (text) => text.replace(/\w{256,}/g, ""),
      "search-drops-short-words": (text) => text.replace(/\b\w\w\b/g, ""),
      "search-joins-at-underscores": (text) => text.replaceAll("_", "x"),
      "search-takes-100-words": (text) => text.split(" ", 100).join(" "),
    }).map(([name, tokenise]) =>
      mutant(
        "EPI-05",
        name,
        name.replaceAll("-", " "),
        asking(({ text }) => ({ text: text && tokenise(text) })),
      ),
    ),
    mutant(
      "EPI-05",
      "search-skips-filters",
      "searches on a path without the filters",
      querying((run, { text, budget, ...filters }) => run({ text, budget, ...(!text && filters) })),
    ),
    mutant("STO-01", "get-by-id-alone", "finds an episode by id in any scope", (sound) => {
      const owners = new Map<string, Scope>();
      return {
        append: (scope, episode) =>
          sound.append(scope, episode).finally(() => owners.set(episodeId(scope, episode), scope)),
        get: (scope, id) => sound.get(owners.get(id) ?? scope, id),
      };
    }),
    mutant(
      "STO-06",
      "capped-at-100",
      "returns no more than the backend's page",
      asking(({ budget }) => ({ budget: { ...budget, items: Math.min(budget.items, 100) } })),
    ),
    ...everyStoreMutants(shop, ["get", "query"]),
    ...contentMutants(shop),
    ...timeMutants(shop),
    ...modelMutants(shop, { cached: "query", shared: "get", caughtBy: { shared: "PRB-07" } }),
    mutant(
      "LIN-01",
      "counts-before-it-writes",
      "counts in one step, and archives in another",
      (sound) => ({
        async archive(scope, ids) {
          const rows = await Promise.all(ids.map((id) => sound.get(scope, id)));
          await roundTrip();
          await sound.archive(scope, ids);
          return rows.filter((row) => row?.state === "active").length;
        },
      }),
    ),
    ...forgetfulMutants(shop, "append"),
    ...(await probeMutants("episode-store", shop.fixture())),
  ],
};
