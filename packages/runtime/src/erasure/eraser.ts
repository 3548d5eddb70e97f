import { randomUUID } from "node:crypto";
import {
  type AccessEvents,
  type Clock,
  type CopySurface,
  type ErasableEpisodes,
  type ErasableProfile,
  type Eraser,
  type ErasureReport,
  type ErasureSelector,
  type ErasureWatermarks,
  eraserMethods,
  invalidInput,
  parseArguments,
  type Scope,
  STORE_LIMITS,
  systemClock,
} from "@portproof/core";

export interface EraserOptions {
  episodes: ErasableEpisodes;
  profile: ErasableProfile;
  /** Every other place that holds copies. */
  surfaces: readonly CopySurface[];
  /** The ones that guard `episodes` and `profile`. */
  watermarks: Pick<ErasureWatermarks, "raise">;
  accessEvents: Pick<AccessEvents, "record">;
  clock?: Clock | undefined;
}

const NEEDED = {
  episodes: ["select", "tombstone"],
  profile: ["invalidateBySource", "invalidateAll"],
  watermarks: ["raise"],
  accessEvents: ["record"],
} as const;

/** A part that is missing must show now, and not half-way through an erasure. */
function requireParts(options: EraserOptions): void {
  for (const [part, methods] of Object.entries(NEEDED)) {
    const given = Object(Reflect.get(options, part));
    const missing = methods.find((name) => typeof given[name] !== "function");
    if (missing) throw invalidInput(part, `must have the method ${missing}`);
  }
  const { surfaces } = options;
  const usable =
    Array.isArray(surfaces) &&
    surfaces.every((one) => one?.name && typeof one.erase === "function");
  if (!usable || new Set(surfaces.map(({ name }) => name)).size < surfaces.length) {
    throw invalidInput(
      "surfaces",
      "must be a list of { name, erase }, each with a name of its own",
    );
  }
}

/**
 * Every step can be repeated, so an erasure that failed is finished by running it again. A surface
 * that fails makes the report incomplete; a store that fails makes the call reject.
 */
export function createEraser(options: EraserOptions): Eraser {
  requireParts(options);
  const { episodes, profile, watermarks, accessEvents, clock = systemClock } = options;
  const surfaces = [...options.surfaces];
  const now = (): string => clock.now().toISOString();

  async function eraseMemory(
    scope: Scope,
    selector: ErasureSelector,
    counts: ErasureReport["counts"],
  ): Promise<string[]> {
    const found = await episodes.select(scope, selector);
    // A fact or an index may name an episode that the store never held.
    const covered = selector.kind === "episodes" ? [...new Set(selector.ids)] : found;
    for (let from = 0; from < covered.length; from += STORE_LIMITS.batch) {
      const ids = covered.slice(from, from + STORE_LIMITS.batch);
      counts.episodes += await episodes.tombstone(scope, ids);
      // They could be read until now, and a fact names its episodes but not their session.
      await watermarks.raise(
        scope,
        selector.kind === "all" ? selector : { kind: "episodes", ids },
        now(),
      );
      counts.facts += await profile.invalidateBySource(scope, ids);
    }
    if (selector.kind === "all") counts.facts += await profile.invalidateAll(scope);
    return covered;
  }

  async function eraseCopies(
    ...args: Parameters<CopySurface["erase"]>
  ): Promise<ErasureReport["surfaces"]> {
    return Promise.all(
      surfaces.map(async (surface) => {
        const { name } = surface;
        try {
          const removed = await surface.erase(...structuredClone(args));
          return Number.isSafeInteger(removed) ? { name, ok: true, removed } : { name, ok: true };
        } catch (error) {
          return { name, ok: false, error };
        }
      }),
    );
  }

  return {
    async erase(scope, selector, request) {
      [scope, selector, request] = parseArguments(eraserMethods.erase, {
        scope,
        selector,
        options: request,
      });
      const event = { id: randomUUID(), actor: request.actor ?? scope.uid, at: now(), selector };
      const counts = { episodes: 0, facts: 0, copies: 0 };
      await watermarks.raise(scope, selector, event.at);
      const episodeIds = await eraseMemory(scope, selector, counts).catch(
        async (error: unknown) => {
          // Something may be gone already. The first error is the one to report.
          await accessEvents.record(scope, { ...event, counts, complete: false }).catch(() => {});
          throw error;
        },
      );
      const reached = await eraseCopies(scope, selector, episodeIds);
      counts.copies = reached.reduce((sum, { removed = 0 }) => sum + removed, 0);
      const complete = reached.every(({ ok }) => ok);
      await accessEvents.record(scope, { ...event, counts, complete });
      return { complete, counts, surfaces: reached };
    },
  };
}
