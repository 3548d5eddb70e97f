import type { ProbedSurface } from "@portproof/contracts";
import type { AccessEvent, ErasureSelector, Scope } from "@portproof/core";
import type { Mutant } from "@portproof/kit";
import { createEraser } from "@portproof/runtime";
import { roundTrip } from "../shared/faults.js";
import { altered } from "../stores/workshop.js";
import { eachSurface, erasing, mutant, part, type Shape } from "./fixture.js";

const KEY_FAULTS = {
  "lower-cased": (text: string) => text.toLowerCase(),
  normalised: (text: string) => text.normalize("NFKC"),
  trimmed: (text: string) => text.trim(),
};

type Target = [Scope, ErasureSelector];
type Aim = (change: (text: string) => string, ...target: Target) => Target;

const KEYS: Record<string, Aim> = {
  org: (change, scope, selector) => [{ ...scope, org: change(scope.org) }, selector],
  uid: (change, scope, selector) => [{ ...scope, uid: change(scope.uid) }, selector],
  session: (change, scope, selector) => [
    scope,
    selector.kind === "sessions" ? { ...selector, ids: selector.ids.map(change) } : selector,
  ],
};

/** For odd keys, aliasing and reopening. */
export const probeMutants: Mutant<Shape>[] = [
  ...Object.entries(KEYS).flatMap(([key, aim]) =>
    Object.entries(KEY_FAULTS).map(([fault, change]) =>
      mutant(
        "PRB-01",
        `${key}-${fault}`,
        `erases copies under a ${key} that is ${fault}`,
        eachSurface((surface, scope, selector, ids) =>
          surface.erase(...aim(change, scope, selector), ids),
        ),
      ),
    ),
  ),
  mutant(
    "PRB-08",
    "tombstones-per-handle",
    "notes removals in memory, so that a restart undoes them",
    part("episodes", (store) => {
      const removed = new Set<string>();
      return {
        tombstone: async (_, ids) => ids.filter((id) => !removed.has(id) && removed.add(id)).length,
        get: async (scope, id) =>
          removed.has(id) ? { id, state: "tombstoned" } : store.get(scope, id),
        async query(...args) {
          const found = await store.query(...args);
          return { ...found, items: found.items.filter(({ id }) => !removed.has(id)) };
        },
      };
    }),
  ),
  mutant(
    "PRB-08",
    "cache-per-handle",
    "erases only its own handle's copy of a cache",
    ({ surfaces }) => {
      const cache = new Set<string>();
      const own: ProbedSurface = {
        keyedBy: "episode",
        surface: {
          name: "cache",
          erase: async (_scope, _selector, ids = []) => ids.filter((id) => cache.delete(id)).length,
        },
        plant: async (_, { episodeId }) => cache.add(episodeId),
        holds: async (_, { episodeId }) => cache.has(episodeId),
      };
      return { surfaces: [...surfaces, own] };
    },
  ),
  mutant(
    "ERA-05",
    "selector-read-late",
    "reads its arguments after an await",
    erasing((options) => async (...args) => {
      await roundTrip();
      return createEraser(options)
        .erase(...args)
        .catch(() => ({
          complete: false,
          counts: { episodes: 0, facts: 0, copies: 0 },
          surfaces: [],
        }));
    }),
  ),
  mutant("ERA-05", "trail-per-handle", "keeps the trail in memory", ({ accessEvents }) => {
    const events: [Scope, AccessEvent][] = [];
    return {
      accessEvents: altered(accessEvents, {
        record: async (...entry) => void events.unshift(structuredClone(entry)),
        list: async ({ org, uid }) => ({
          items: structuredClone(events).flatMap(([of, event]) =>
            of.org === org && of.uid === uid ? event : [],
          ),
        }),
      }),
    };
  }),
];
