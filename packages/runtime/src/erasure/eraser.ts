import { randomUUID } from "node:crypto";
import {
  type CopySurface,
  type Eraser,
  type ErasureReport,
  type ErasureSelector,
  eraserMethods,
  type Purgeable,
  parseArguments,
  type Scope,
  STORE_LIMITS,
  systemClock,
} from "@portproof/core";
import { unguardedStores } from "./guard-check.js";
import { checkParts, type EraserOptions } from "./parts.js";

/**
 * Every step can be repeated, so an erasure that failed is finished by running it again. A store
 * that fails makes the call reject. A surface that fails makes the report incomplete. So does a
 * store that the watermarks do not guard, which the first erasure finds by a trial write.
 */
export function createEraser(options: EraserOptions): Eraser {
  checkParts(options);
  const { episodes, profile, watermarks, accessEvents, clock = systemClock } = options;
  const surfaces = [...(options.surfaces ?? [])];
  let isGuarded = false;
  const now = (): string => clock.now().toISOString();

  async function eraseMemory(
    scope: Scope,
    selector: ErasureSelector,
    counts: ErasureReport["counts"],
  ): Promise<string[] | undefined> {
    const found = await episodes?.select(scope, selector);
    // A fact or an index may name an episode that the store never held.
    const covered = selector.kind === "episodes" ? [...new Set(selector.ids)] : found;
    for (let from = 0; covered && from < covered.length; from += STORE_LIMITS.batch) {
      const ids = covered.slice(from, from + STORE_LIMITS.batch);
      counts.episodes += (await episodes?.tombstone(scope, ids)) ?? 0;
      // They could be read until now, and a fact names its episodes but not their session.
      await watermarks?.raise(
        scope,
        selector.kind === "all" ? selector : { kind: "episodes", ids },
        now(),
      );
      counts.facts += (await profile?.invalidateBySource(scope, ids)) ?? 0;
    }
    if (profile && selector.kind === "all") counts.facts += await profile.invalidateAll(scope);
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

  /** All at once, so that the stores of one file share one rewrite of it. */
  async function purgeFiles(): Promise<ErasureReport["surfaces"]> {
    const parts: { name: string; part: Purgeable | undefined }[] = [
      { name: "episodes", part: episodes },
      { name: "profile", part: profile },
      ...surfaces.map((part) => ({ name: part.name, part })),
    ];
    const outcomes = await Promise.allSettled(parts.map(async ({ part }) => part?.purge?.()));
    return parts.flatMap(({ name }, at) => {
      const outcome = outcomes[at];
      return outcome?.status === "rejected" ? { name, ok: false, error: outcome.reason } : [];
    });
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
      await watermarks?.raise(scope, selector, event.at);
      const episodeIds = await eraseMemory(scope, selector, counts).catch(
        async (error: unknown) => {
          // Something may be gone already. The first error is the one to report.
          await accessEvents?.record(scope, { ...event, counts, complete: false }).catch(() => {});
          throw error;
        },
      );
      const reached = await eraseCopies(scope, selector, episodeIds);
      if (watermarks && !isGuarded) {
        const unguarded = await unguardedStores(options, watermarks, scope, event.at);
        isGuarded = unguarded.length === 0;
        reached.push(...unguarded);
      }
      // A surface is listed once, so a purge that fails takes the place of its success.
      for (const failure of await purgeFiles()) {
        const at = reached.findIndex(({ name }) => name === failure.name);
        if (at < 0) reached.push(failure);
        else reached[at] = { ...failure, ...reached[at], ok: false };
      }
      counts.copies = reached.reduce((sum, { removed = 0 }) => sum + removed, 0);
      const complete = reached.every(({ ok }) => ok);
      await accessEvents?.record(scope, { ...event, counts, complete });
      return { complete, counts, surfaces: reached };
    },
  };
}
