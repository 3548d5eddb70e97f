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
  scopeSchema,
  storeIdSchema,
  storeTextSchema,
} from "../stores/schemas.js";

/** A scheduled goal. */
export interface RoutineDefinition {
  id: string;
  goal: string;
  /** In the scheduler's own notation, such as cron. The store does not read it. */
  schedule: string;
  timeZone?: string | undefined;
  input?: StoredJson | undefined;
}

export interface Routine extends RoutineDefinition {
  scope: Scope;
  /** When it was first registered, by the store's clock. */
  registeredAt: string;
}

/** Routines, which are scheduled goals. */
export interface RoutineStore {
  /**
   * Replaces the definition under this id, so a field that is left out is gone. It keeps the first
   * `registeredAt`, also among calls that overlap.
   */
  register(scope: Scope, routine: RoutineDefinition): Promise<Routine>;
  /** The routine with its stamp, unless it is unknown or cancelled. */
  get(scope: Scope, id: string): Promise<Routine | undefined>;
  /** Removes the routine. An unknown id is no error. */
  cancel(scope: Scope, id: string): Promise<unknown>;
  /** The scheduler's view, an operator call: the routines of every scope. */
  list(options?: PageOptions): Promise<Page<Routine>>;
}

const id = storeIdSchema;
const definition = z.strictObject({
  id,
  goal: storeTextSchema,
  schedule: storeIdSchema,
  timeZone: storeIdSchema.optional(),
  input: storedJsonSchema.optional(),
});
const routine = definition.extend({ scope: scopeSchema, registeredAt: instantSchema }).loose();

export const routineStoreMethods = {
  register: { params: z.tuple([scopeSchema, definition]), result: routine },
  get: { params: z.tuple([scopeSchema, id]), result: routine.optional() },
  cancel: { params: z.tuple([scopeSchema, id]), result: z.unknown() },
  list: {
    params: z.tuple([z.strictObject(pageFields(z.tuple([id, id, id]))).prefault({})]),
    result: pageSchema(routine),
  },
} satisfies MethodSchemas<RoutineStore>;

export function routinePosition({ scope, id }: Routine): PagePosition {
  return [scope.org, scope.uid, id];
}
