import { z } from "zod";
import type { MethodSchemas } from "../common/schemas.js";
import { type StoredJson, storedJsonSchema } from "../stores/json.js";
import {
  type Page,
  type PageOptions,
  type PagePosition,
  pageFields,
  pageSchema,
} from "../stores/paging.js";
import {
  instantSchema,
  type Scope,
  STORE_LIMITS,
  scopeSchema,
  storeIdSchema,
  storeTextSchema,
} from "../stores/schemas.js";

const STATES = ["running", "submitted", "collecting", "delivered", "failed", "skipped"] as const;

/** In order. The last three are terminal. */
export type RoutineRunState = (typeof STATES)[number];

export interface RoutineRunKey {
  routineId: string;
  runId: string;
}

export interface RoutineRunStart extends RoutineRunKey {
  startedAt: string;
  /** An empty list reads back as absent. */
  warnings?: readonly string[] | undefined;
}

export interface RoutineRun extends RoutineRunStart {
  state: RoutineRunState;
  finishedAt?: string | undefined;
  /** The provider's batch, once one is submitted. */
  batchId?: string | undefined;
  output?: StoredJson | undefined;
  error?: string | undefined;
}

export interface RoutineRunClaim {
  claimed: boolean;
  /** The run as it now stands. Absent only for a collection claim on an unknown run. */
  run?: RoutineRun;
}

export interface RoutineRunListOptions extends PageOptions {
  /** Runs started at or after this time. */
  since?: string | undefined;
}

/**
 * The runs of routines, and the claims that let one worker start or collect each.
 *
 * - The states are `running`, `submitted`, `collecting`, and then one of the terminal `delivered`,
 *   `failed` and `skipped`.
 * - A move back to an earlier state is `invalid_transition`.
 * - A write to a terminal run may be ignored or refused. The reference stores refuse only a move
 *   back.
 * - A run is kept for good. Neither a claim on it nor one on its collection ever wins again.
 */
export interface RoutineRunStore {
  /** Creates the run as `running`, unless it exists. */
  claim(scope: Scope, start: RoutineRunStart): Promise<RoutineRunClaim>;
  /** Moves the run from `submitted` to `collecting`, for one caller. */
  claimCollection(scope: Scope, key: RoutineRunKey): Promise<RoutineRunClaim>;
  /**
   * Creates the run, or replaces it as a whole unless it is terminal. Resolves to what is stored.
   */
  record(scope: Scope, run: RoutineRun): Promise<RoutineRun>;
  /** The run as it was last stored. */
  get(scope: Scope, key: RoutineRunKey): Promise<RoutineRun | undefined>;
  /** The latest `startedAt` first. */
  list(scope: Scope, routineId: string, options?: RoutineRunListOptions): Promise<Page<RoutineRun>>;
}

const key = z.object({ routineId: storeIdSchema, runId: storeIdSchema });
const start = z.strictObject({
  ...key.shape,
  startedAt: instantSchema,
  warnings: z.array(storeTextSchema).max(STORE_LIMITS.batch).optional(),
});
const run = start.extend({
  state: z.enum(STATES),
  finishedAt: instantSchema.optional(),
  batchId: storeIdSchema.optional(),
  output: storedJsonSchema.optional(),
  error: storeTextSchema.optional(),
});
const claim = z.looseObject({ claimed: z.boolean(), run: run.loose().optional() });
const listOptions = z.strictObject({
  since: instantSchema.optional(),
  ...pageFields(z.tuple([instantSchema, storeIdSchema])),
});

export const routineRunStoreMethods = {
  claim: { params: z.tuple([scopeSchema, start]), result: claim },
  claimCollection: { params: z.tuple([scopeSchema, key]), result: claim },
  record: { params: z.tuple([scopeSchema, run]), result: run.loose() },
  get: { params: z.tuple([scopeSchema, key]), result: run.loose().optional() },
  list: {
    params: z.tuple([scopeSchema, storeIdSchema, listOptions.prefault({})]),
    result: pageSchema(run.loose()),
  },
} satisfies MethodSchemas<RoutineRunStore>;

export function routineRunPosition({ startedAt, runId }: RoutineRun): PagePosition {
  return [startedAt, runId];
}
