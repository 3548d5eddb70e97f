import { z } from "zod";
import type { MethodSchemas } from "../common/schemas.js";
import {
  type Page,
  type PageOptions,
  type PagePosition,
  pageFields,
  pageSchema,
} from "../stores/paging.js";
import { instantSchema, type Scope, scopeSchema, storeIdSchema } from "../stores/schemas.js";
import { type ErasureSelector, type Purgeable, selectorSchema } from "./surface.js";

export interface DerivedWrite {
  /** When the write's input was read. If that was erased since, the write fails as `erased`. */
  derivedAt?: string | undefined;
}

/** When each part of a scope was last erased, so that a late write can be refused. */
export interface ErasureWatermarks {
  /** Moves the selector's watermarks forward. It returns once no older write can still land. */
  raise(scope: Scope, selector: ErasureSelector, at: string): Promise<unknown>;
  /** The time of the latest erasure under this selector. */
  get(scope: Scope, selector: ErasureSelector): Promise<string | undefined>;
}

/** That an erasure took place. It holds none of what was erased. */
export interface AccessEvent {
  id: string;
  actor: string;
  at: string;
  selector: ErasureSelector;
  /** How many episodes, versions of facts and copies this attempt removed. */
  counts: { episodes: number; facts: number; copies: number };
  complete: boolean;
}

/** The audit trail of erasures. */
export interface AccessEvents {
  /** Adds one event. */
  record(scope: Scope, event: AccessEvent): Promise<unknown>;
  /** Newest first. */
  list(scope: Scope, options?: PageOptions): Promise<Page<AccessEvent>>;
}

/** What an eraser needs of an episode store. */
export interface ErasableEpisodes extends Purgeable {
  /** The id of every episode under the selector, in any state. */
  select(scope: Scope, selector: ErasureSelector): Promise<string[]>;
  /** As `EpisodeStore.tombstone`. */
  tombstone(scope: Scope, ids: readonly string[]): Promise<number>;
}

/** What an eraser needs of a profile store. */
export interface ErasableProfile extends Purgeable {
  /** As `ProfileStore.invalidateBySource`. */
  invalidateBySource(scope: Scope, episodeIds: readonly string[]): Promise<number>;
  /** Identity too, and facts that have no source. */
  invalidateAll(scope: Scope): Promise<number>;
}

export interface ErasureReport {
  /** If false, erase again with the same selector. */
  complete: boolean;
  counts: AccessEvent["counts"];
  surfaces: { name: string; ok: boolean; removed?: number | undefined; error?: unknown }[];
}

/** Removes a user's content from memory and from every copy of it. */
export interface Eraser {
  /**
   * `actor` is who asked for it: the scope's own user by default. Every attempt leaves an access
   * event. Whatever the selector does not name stays as it was.
   */
  erase(
    scope: Scope,
    selector: ErasureSelector,
    options?: { actor?: string | undefined },
  ): Promise<ErasureReport>;
}

export const derivedWriteSchema = z
  .strictObject({ derivedAt: instantSchema.optional() })
  .prefault({});

const count = z.int().min(0);
const counts = z.strictObject({ episodes: count, facts: count, copies: count });
const event = z.strictObject({
  id: storeIdSchema,
  actor: storeIdSchema,
  at: instantSchema,
  selector: selectorSchema,
  counts,
  complete: z.boolean(),
});

export const erasureWatermarksMethods = {
  raise: { params: z.tuple([scopeSchema, selectorSchema, instantSchema]), result: z.unknown() },
  get: { params: z.tuple([scopeSchema, selectorSchema]), result: instantSchema.optional() },
} satisfies MethodSchemas<ErasureWatermarks>;

export const accessEventsMethods = {
  record: { params: z.tuple([scopeSchema, event]), result: z.unknown() },
  list: {
    params: z.tuple([
      scopeSchema,
      z.strictObject(pageFields(z.tuple([instantSchema, storeIdSchema]))).prefault({}),
    ]),
    result: pageSchema(event.loose()),
  },
} satisfies MethodSchemas<AccessEvents>;

export const eraserMethods = {
  erase: {
    params: z.tuple([
      scopeSchema,
      selectorSchema,
      z.strictObject({ actor: storeIdSchema.optional() }).prefault({}),
    ]),
    result: z.looseObject({
      complete: z.boolean(),
      counts,
      surfaces: z.array(z.looseObject({ name: z.string(), ok: z.boolean() })),
    }),
  },
} satisfies MethodSchemas<Eraser>;

/** An event's position, for `toPage`. */
export function accessEventPosition({ at, id }: AccessEvent): PagePosition {
  return [at, id];
}
