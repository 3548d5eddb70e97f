import type { Scope } from "@portproof/core";
import { episodeTargets } from "@portproof/core";
import type { Mutant } from "@portproof/kit";
import { createEraser } from "@portproof/runtime";
import { roundTrip } from "../shared/faults.js";
import { altered } from "../stores/workshop.js";
import { eachSurface, erasing, logging, mutant, part, type Shape } from "./fixture.js";
import type { InMemorySubject } from "./subject.js";

const EVERYTHING = { budget: { items: 1000, characters: 1_000_000 } };
const currentSources = async ({ profile }: InMemorySubject, scope: Scope): Promise<string[][]> =>
  (await profile.get(scope, EVERYTHING)).items.map((fact) => [...fact.sourceEpisodeIds]);

export const mutants: Mutant<Shape>[] = [
  mutant(
    "ERA-01",
    "archives-instead",
    "archives what it should remove",
    part("episodes", (store) => ({ tombstone: (scope, ids) => store.archive(scope, ids) })),
  ),
  mutant(
    "ERA-01",
    "first-100-only",
    "lists what to remove under a default limit of 100",
    part("episodes", (store) => ({
      select: async (...args) => (await store.select(...args)).slice(0, 100),
    })),
  ),
  mutant(
    "ERA-01",
    "misses-archived",
    "finds what to remove with an ordinary query",
    part("episodes", (store) => ({
      async select(scope, selector) {
        const active = (await store.query(scope, EVERYTHING)).items.map(({ id }) => id);
        return (await store.select(scope, selector)).filter((id) => active.includes(id));
      },
    })),
  ),
  mutant(
    "ERA-01",
    "identity-survives",
    "erases facts by their sources alone",
    part("profile", () => ({ invalidateAll: async () => 0 })),
  ),
  mutant(
    "ERA-02",
    "facts-survive",
    "does not follow episodes to their facts",
    part("profile", () => ({ invalidateBySource: async () => 0 })),
  ),
  mutant(
    "ERA-02",
    "history-keeps-value",
    "removes the value of current facts only",
    part("profile", (store, sound) => {
      const kept = new Map<string, Awaited<ReturnType<typeof store.history>>["items"]>();
      return {
        async invalidateBySource(scope, ids) {
          for (const { key } of (await sound.profile.get(scope, EVERYTHING)).items)
            kept.set(key, (await store.history(scope, key)).items.slice(0, -1));
          return store.invalidateBySource(scope, ids);
        },
        history: async (scope, key) => ({
          items: (await store.history(scope, key)).items.map(
            (fact, at) => kept.get(key)?.[at] ?? fact,
          ),
        }),
      };
    }),
  ),
  mutant(
    "ERA-02",
    "needs-every-source",
    "spares what has another source too",
    part("profile", (store, sound) => ({
      async invalidateBySource(scope, ids) {
        const shared = (await currentSources(sound, scope))
          .filter((sources) => sources.some((id) => !ids.includes(id)))
          .flat();
        return store.invalidateBySource(
          scope,
          ids.filter((id) => !shared.includes(id)),
        );
      },
    })),
  ),
  mutant(
    "ERA-03",
    "surfaces-only-for-all",
    "goes to the surfaces only when everything is erased",
    eachSurface(async (surface, scope, selector, ids) =>
      selector.kind === "all" ? surface.erase(scope, selector, ids) : 0,
    ),
  ),
  mutant(
    "ERA-03",
    "no-episode-ids",
    "does not tell the index which episodes a session had",
    eachSurface((surface, scope, selector) =>
      surface.erase(scope, selector, selector.kind === "episodes" ? selector.ids : []),
    ),
  ),
  mutant(
    "ERA-03",
    "swallows-failure",
    "reports success for a surface that failed",
    eachSurface((surface, ...args) => surface.erase(...args).catch(() => 0)),
  ),
  mutant(
    "ERA-03",
    "throws-on-failure",
    "lets a surface's error end the call",
    erasing((options) => async (...args) => {
      const report = await createEraser(options).erase(...args);
      return report.complete
        ? report
        : Promise.reject(report.surfaces.find(({ ok }) => !ok)?.error);
    }),
  ),
  mutant(
    "ERA-03",
    "retry-finds-nothing",
    "selects only episodes that still have content",
    part("episodes", (store) => ({
      async select(scope, selector) {
        const found = await Promise.all(
          (await store.select(scope, selector)).map((id) => store.get(scope, id)),
        );
        return found.flatMap((one) => (one && one.state !== "tombstoned" ? [one.id] : []));
      },
    })),
  ),
  mutant("ERA-04", "no-watermarks", "keeps no watermarks", () => ({ watermarks: undefined })),
  mutant(
    "ERA-04",
    "late-episode-lands",
    "does not guard episodes",
    part("episodes", (store) => ({ append: (scope, episode) => store.append(scope, episode) })),
  ),
  mutant(
    "ERA-04",
    "late-fact-lands",
    "does not guard facts",
    part("profile", (store) => ({ observe: (scope, all) => store.observe(scope, all) })),
  ),
  mutant(
    "ERA-04",
    "equal-time-passes",
    "refuses only what is strictly older",
    part("episodes", (store) => ({
      append: (scope, episode, { derivedAt } = {}) =>
        store.append(scope, episode, {
          derivedAt: derivedAt && new Date(Date.parse(derivedAt) + 1).toISOString(),
        }),
    })),
  ),
  mutant(
    "ERA-04",
    "read-then-write",
    "checks the watermark, and then writes",
    part("episodes", (store, { watermarks }) => ({
      async append(scope, episode, options = {}) {
        watermarks.guard(scope, episodeTargets("", episode.sessionId), options);
        await roundTrip();
        return store.append(scope, episode);
      },
    })),
  ),
  mutant(
    "ERA-04",
    "watermark-last",
    "stores the watermarks when it has finished",
    erasing((options, { watermarks }) => async (...args) => {
      const marks: Parameters<typeof watermarks.raise>[] = [];
      const report = await createEraser({
        ...options,
        watermarks: { raise: async (...mark) => marks.push(mark) },
      }).erase(...args);
      for (const mark of marks) await watermarks.raise(...mark);
      return report;
    }),
  ),
  mutant(
    "ERA-04",
    "watermark-overwritten",
    "stores the last time given, not the greatest",
    part("watermarks", (store) => {
      let last: string | undefined;
      return {
        raise(scope, selector, at) {
          last = at;
          return store.raise(scope, selector, at);
        },
        get: async () => last,
      };
    }),
  ),
  mutant(
    "ERA-04",
    "one-watermark-per-scope",
    "ignores the selector",
    part("watermarks", (store) => ({
      raise: (scope, _, at) => store.raise(scope, { kind: "all" }, at),
      get: (scope) => store.get(scope, { kind: "all" }),
    })),
  ),
  mutant("ERA-05", "no-access-events", "keeps no trail", () => ({ accessEvents: undefined })),
  mutant(
    "ERA-05",
    "only-success-recorded",
    "records complete erasures only",
    part("accessEvents", (store) => ({
      record: async (scope, event) => (event.complete ? store.record(scope, event) : undefined),
    })),
  ),
  mutant(
    "ERA-05",
    "actor-lost",
    "names the user, whoever asked",
    part("accessEvents", (store) => ({
      record: (scope, event) => store.record(scope, { ...event, actor: scope.uid }),
    })),
  ),
  mutant(
    "ERA-05",
    "trail-quotes-content",
    "lists what was erased in the event",
    ({ episodes, accessEvents }) => {
      const erased: unknown[] = [];
      return {
        episodes: altered(episodes, {
          async tombstone(scope, ids) {
            for (const id of ids) erased.push(await episodes.get(scope, id));
            return episodes.tombstone(scope, ids);
          },
        }),
        accessEvents: altered(accessEvents, {
          list: async (scope) => ({
            items: (await accessEvents.list(scope)).items.map((event) => ({ ...event, erased })),
          }),
        }),
      };
    },
  ),
  mutant(
    "ERA-06",
    "surfaces-ignore-selector",
    "empties each surface, whatever was selected",
    eachSurface((surface, scope, _, ids) => surface.erase(scope, { kind: "all" }, ids)),
  ),
  mutant(
    "ERA-06",
    "whole-profile",
    "drops the whole profile for one episode",
    part("profile", (store) => ({ invalidateBySource: (scope) => store.invalidateAll(scope) })),
  ),
  mutant(
    "ERA-06",
    "empty-list-is-all",
    "takes an empty list for no condition",
    part("episodes", (store) => ({
      select: (scope, selector) =>
        store.select(
          scope,
          selector.kind !== "all" && selector.ids.length > 0 ? selector : { kind: "all" },
        ),
    })),
  ),
  mutant(
    "ERA-06",
    "resets-spend",
    "deletes the user's spend rows too",
    ({ spend, accessEvents }) => ({
      spend: altered(spend, {
        peek: async (scope, counters) => ({
          ...(await spend.peek(scope, counters)),
          ...((await accessEvents.list(scope)).items.length > 0 && { sessionTotal: 0 }),
        }),
      }),
    }),
  ),
  {
    breaks: "ERA-07",
    name: "write-log-keeps-text",
    mistake: "leaves erased text in its write log",
    fixture: logging(false),
  },
];
