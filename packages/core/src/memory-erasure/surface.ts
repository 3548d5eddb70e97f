import { z } from "zod";
import type { MethodSchemas } from "../common/schemas.js";
import { type Scope, STORE_LIMITS, scopeSchema, storeIdSchema } from "../stores/schemas.js";

/** What to erase within one scope. An empty list selects nothing. */
export type ErasureSelector =
  | { kind: "all" }
  | { kind: "episodes"; ids: readonly string[] }
  | { kind: "sessions"; ids: readonly string[] };

/** A store whose files can keep traces of what was deleted. */
export interface Purgeable<Arguments extends unknown[] = []> {
  /** Rewrites the files without those traces. An erasure calls it once, at its end. */
  purge?(...args: Arguments): Promise<unknown>;
}

/** A place that keeps copies of a user's content: sessions, routines, results, a search index. */
export interface CopySurface {
  /** What an erasure's report calls it. */
  readonly name: string;
  /**
   * Removes its copies that fall under the selector, and resolves to their number if it knows it.
   * `episodeIds` are the episodes that the selector covers, also those erased by an earlier attempt.
   * An eraser that has no episode store gives them only for a selector of episodes.
   */
  erase(
    scope: Scope,
    selector: ErasureSelector,
    episodeIds?: readonly string[],
  ): Promise<number | undefined>;
}

// Strict, because `{ kind: "all", ids }` is a slip that would erase far more than was meant.
export const selectorSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("all") }),
  z.strictObject({
    kind: z.enum(["episodes", "sessions"]),
    ids: z.array(storeIdSchema).max(STORE_LIMITS.batch),
  }),
]);

export const copySurfaceMethods = {
  erase: {
    params: z.tuple([scopeSchema, selectorSchema, z.array(storeIdSchema).optional()]),
    result: z.int().min(0).optional(),
  },
} satisfies MethodSchemas<CopySurface>;
