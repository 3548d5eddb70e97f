import { z } from "zod";
import type { MethodSchemas } from "../common/schemas.js";
import { type DerivedWrite, derivedWriteSchema } from "../memory-erasure/port.js";
import { type Budgeted, budgetedSchema, budgetSchema, type ReadBudget } from "../stores/budget.js";
import { type StoredJson, storedJsonSchema } from "../stores/json.js";
import { type Page, type PageOptions, pageFields, pageSchema } from "../stores/paging.js";
import {
  instantSchema,
  type Scope,
  STORE_LIMITS,
  scopeSchema,
  storeIdSchema,
} from "../stores/schemas.js";
import { IDENTITY, isIdentityKey } from "./identity.js";

export interface FactObservation {
  key: string;
  value: StoredJson;
  /** From 0 to 1. */
  confidence: number;
  at: string;
  sourceEpisodeIds: readonly string[];
}

/** One version of what is known under a key. */
export interface ProfileFact extends Omit<FactObservation, "value"> {
  /** Absent once the fact is invalidated. */
  value?: StoredJson | undefined;
  /** Tells the versions of one key apart. */
  version: number;
  state: "current" | "superseded" | "invalidated";
  /** The `version` of its successor. */
  supersededBy?: number | undefined;
}

export interface ObservationResult {
  key: string;
  /** `rejected` is a conflict: another value stands, at a higher confidence. */
  outcome: "created" | "reinforced" | "superseded" | "rejected" | "replayed";
}

/**
 * The facts that an agent holds about a user, with their history.
 *
 * - Under a key without a current fact, an observation is `created`.
 * - With the current value it is `reinforced`: the fact takes the higher confidence and both sets of
 *   sources, and keeps its version.
 * - With another value it is `superseded` at an equal or higher confidence, which adds a version. At
 *   a lower one it is `rejected`.
 * - Values are the same if they are equal as JSON, in any key order. Confidences are compared
 *   exactly.
 * - A replay has the key, value, instant and set of sources of any earlier observation, even a
 *   rejected, superseded or invalidated one. Its confidence plays no part.
 * - A replay is `replayed`, and changes nothing. One of an invalidated fact may be refused instead.
 * - A fact keeps every source, and is invalidated when any one is erased. The version before it
 *   does not become current again.
 * - An identity fact has no source. `invalidateAll` reaches it, and it can be set again.
 * - An invalidated fact's `value`, and the newest version's `supersededBy`, are absent or `null`.
 */
export interface ProfileStore {
  /**
   * Applies the observations in order, and gives one result for each. It refuses a key that starts
   * with `identity.`, whatever its case or the white space before it.
   */
  observe(
    scope: Scope,
    observations: readonly FactObservation[],
    options?: DerivedWrite,
  ): Promise<ObservationResult[]>;
  /**
   * Current facts: identity, then by confidence. A fact costs the length of its key plus that of
   * its value as compact JSON, in UTF-16 units.
   */
  get(scope: Scope, options: { budget: ReadBudget }): Promise<Budgeted<ProfileFact>>;
  /** Every version of a key, oldest first. */
  history(scope: Scope, key: string, options?: PageOptions): Promise<Page<ProfileFact>>;
  /** Sets `identity.<field>` for each field, and leaves the other fields as they are. */
  setIdentity(scope: Scope, fields: Readonly<Record<string, StoredJson>>): Promise<unknown>;
  /** Invalidates each version that has one of these sources, and resolves to their number. */
  invalidateBySource(scope: Scope, episodeIds: readonly string[]): Promise<number>;
}

const ids = z.array(storeIdSchema).max(STORE_LIMITS.batch);
const observation = z.strictObject({
  key: storeIdSchema.refine(
    (key) => !isIdentityKey(key),
    "is identity, which only setIdentity writes",
  ),
  value: storedJsonSchema,
  confidence: z.number().min(0).max(1),
  at: instantSchema,
  sourceEpisodeIds: ids,
});
const fact = z.looseObject({
  ...observation.shape,
  key: storeIdSchema,
  value: storedJsonSchema.optional(),
  sourceEpisodeIds: z.array(storeIdSchema),
  version: z.int(),
  state: z.enum(["current", "superseded", "invalidated"]),
  supersededBy: z.int().optional(),
});
const isFieldName = (name: string): boolean =>
  name !== "" && storeIdSchema.safeParse(IDENTITY + name).success;
// Not z.record, which drops a field named __proto__.
const fields = storedJsonSchema.pipe(
  z.custom<Record<string, StoredJson>>(
    (value) => {
      const names =
        Object(value) === value && !Array.isArray(value) && Object.keys(value as object);
      return names && names.length <= STORE_LIMITS.batch && names.every(isFieldName);
    },
    {
      error: `must be an object of up to ${STORE_LIMITS.batch} fields, with names of 1 to ${STORE_LIMITS.idBytes - IDENTITY.length} bytes`,
    },
  ),
);
const outcome = z.enum(["created", "reinforced", "superseded", "rejected", "replayed"]);

export const profileStoreMethods = {
  observe: {
    params: z.tuple([
      scopeSchema,
      z.array(observation).max(STORE_LIMITS.batch),
      derivedWriteSchema,
    ]),
    result: z.array(z.looseObject({ key: storeIdSchema, outcome })),
  },
  get: {
    params: z.tuple([scopeSchema, z.strictObject({ budget: budgetSchema })]),
    result: budgetedSchema(fact),
  },
  history: {
    params: z.tuple([
      scopeSchema,
      storeIdSchema,
      z.strictObject(pageFields(z.tuple([z.int32()]))).prefault({}),
    ]),
    result: pageSchema(fact),
  },
  setIdentity: { params: z.tuple([scopeSchema, fields]), result: z.unknown() },
  invalidateBySource: { params: z.tuple([scopeSchema, ids]), result: z.int().min(0) },
} satisfies MethodSchemas<ProfileStore>;
