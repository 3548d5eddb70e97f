import { z } from "zod";
import type { MethodSchemas } from "../common/schemas.js";
import { type DerivedWrite, derivedWriteSchema } from "../memory-erasure/port.js";
import { type Budgeted, budgetedSchema, budgetSchema, type ReadBudget } from "../stores/budget.js";
import {
  instantSchema,
  type Scope,
  STORE_LIMITS,
  scopeSchema,
  storeIdSchema,
  storeTextSchema,
} from "../stores/schemas.js";

/** Something that happened. */
export interface EpisodeInput {
  at: string;
  kind: string;
  summary: string;
  /** From 0 to 1. */
  importance: number;
  sessionId?: string | undefined;
}

export interface Episode extends EpisodeInput {
  id: string;
  state: "active" | "archived";
}

export type StoredEpisode = Episode | { id: string; state: "tombstoned" };

export interface EpisodeQuery {
  /**
   * Ranks episodes by the whole words that their summary shares with it, blind to case. A word is
   * any run of letters or digits, and there are no stop words. Those that share none come last, or
   * are left out. Without it the newest come first. The reference stores rank every episode that
   * passes the filters, so a large memory needs a search provider.
   */
  text?: string | undefined;
  /** An empty list matches nothing. */
  kinds?: readonly string[] | undefined;
  /** Inclusive. */
  since?: string | undefined;
  /** Exclusive. */
  until?: string | undefined;
  includeArchived?: boolean | undefined;
  /** An episode costs the length of its summary, in UTF-16 units. */
  budget: ReadBudget;
}

/**
 * An agent's memory of what happened.
 *
 * - `archive` and `tombstone` count each episode whose state they changed, once.
 * - A replay of a tombstoned episode, and `archive` of one, may be ignored or refused.
 * - A query has a budget, and so no cursor.
 */
export interface EpisodeStore {
  /**
   * The id follows from the scope and every field, with `at` as an instant. So a replay changes
   * nothing, and another store gives the same id.
   */
  append(scope: Scope, episode: EpisodeInput, options?: DerivedWrite): Promise<{ id: string }>;
  /** The episode in any state. Of a tombstone, only the id and the state are left. */
  get(scope: Scope, id: string): Promise<StoredEpisode | undefined>;
  /** The best active episodes that pass the filters and fit the budget, each whole. */
  query(scope: Scope, query: EpisodeQuery): Promise<Budgeted<Episode>>;
  /** Resolves to how many changed state, as `tombstone` does. Unknown ids are passed over. */
  archive(scope: Scope, ids: readonly string[]): Promise<number>;
  /** Removes the content for good, and keeps the id. */
  tombstone(scope: Scope, ids: readonly string[]): Promise<number>;
}

const ids = z.array(storeIdSchema).max(STORE_LIMITS.batch);
const input = z.strictObject({
  at: instantSchema,
  kind: storeIdSchema,
  summary: storeTextSchema,
  importance: z.number().min(0).max(1),
  sessionId: storeIdSchema.optional(),
});
const episode = input.extend({ id: storeIdSchema, state: z.enum(["active", "archived"]) }).loose();
const tombstone = z.looseObject({ id: storeIdSchema, state: z.literal("tombstoned") });
const query = z.strictObject({
  text: z.string().max(100_000).optional(),
  kinds: ids.optional(),
  since: instantSchema.optional(),
  until: instantSchema.optional(),
  includeArchived: z.boolean().optional(),
  budget: budgetSchema,
});

export const episodeStoreMethods = {
  append: {
    params: z.tuple([scopeSchema, input, derivedWriteSchema]),
    result: z.looseObject({ id: storeIdSchema }),
  },
  get: {
    params: z.tuple([scopeSchema, storeIdSchema]),
    result: z.union([episode, tombstone]).optional(),
  },
  query: { params: z.tuple([scopeSchema, query]), result: budgetedSchema(episode) },
  archive: { params: z.tuple([scopeSchema, ids]), result: z.int().min(0) },
  tombstone: { params: z.tuple([scopeSchema, ids]), result: z.int().min(0) },
} satisfies MethodSchemas<EpisodeStore>;
