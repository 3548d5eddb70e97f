import { z } from "zod";
import { type MethodSchemas, storableText } from "../common/schemas.js";
import { storedJsonSchema } from "../stores/json.js";
import { STORE_LIMITS } from "../stores/schemas.js";

export interface KeyValueEntry {
  key: string;
  /** Text, JSON or bytes, as the store declares. */
  value: unknown;
  /** How long it lasts. For good, if absent. */
  ttlMs?: number | undefined;
}

/** An async generator, or a list. */
type Listing<Item> = AsyncIterable<Item> | Promise<Iterable<Item>>;

/** A cache or a byte store. What a write or a delete resolves to is up to the store. */
export interface KeyValueStore {
  /** One answer per key, in its place. A miss is `undefined`, never `null`. */
  getMany(keys: string[]): Promise<unknown[]>;
  /** The last entry of a key wins. */
  setMany(entries: KeyValueEntry[]): Promise<unknown>;
  /** An unknown key is no error, and does not stop the rest. */
  deleteMany(keys: string[]): Promise<unknown>;
  /** `undefined` for a miss. */
  get?(key: string): Promise<unknown>;
  /** Replaces the value and its expiry. Without `ttlMs`, the expiry ends. */
  set?(entry: KeyValueEntry): Promise<unknown>;
  /** An unknown key is no error. */
  delete?(key: string): Promise<unknown>;
  /** Agrees with `get`. */
  has?(key: string): Promise<boolean>;
  /** One answer per key, in its place. */
  hasMany?(keys: string[]): Promise<boolean[]>;
  /**
   * Each live key, in any order, as an async generator or a list. The prefix is never a pattern.
   */
  keys?(prefix?: string): Listing<string>;
  /** Every live entry, in any order. */
  entries?(): Listing<[key: string, value: unknown]>;
  /** Removes every key of this store's own space. */
  clear?(): Promise<unknown>;
}

const KEY_VALUE_LIMITS = { keyBytes: 1024, batch: 100_000 } as const;

const prefix = storableText(KEY_VALUE_LIMITS.keyBytes);
const key = prefix.min(1, "must not be empty");
const keys = z.array(key).max(KEY_VALUE_LIMITS.batch);

const bytes = z
  .instanceof(Uint8Array)
  .refine(
    ({ length }) => length <= STORE_LIMITS.jsonBytes,
    `is longer than the limit of ${STORE_LIMITS.jsonBytes} bytes`,
  )
  .overwrite((view) => new Uint8Array(view));

// A union would report that neither fits, and not why.
const value = z.unknown().transform((given, context) => {
  const parsed = (given instanceof Uint8Array ? bytes : storedJsonSchema).safeParse(given);
  for (const { message } of parsed.error?.issues ?? []) context.addIssue(message);
  return parsed.data as unknown;
});

const entry = z.strictObject({ key, value, ttlMs: z.number().positive().optional() });
const anything = z.unknown();

export const keyValueStoreMethods = {
  getMany: { params: z.tuple([keys]), result: z.array(anything) },
  setMany: { params: z.tuple([z.array(entry).max(KEY_VALUE_LIMITS.batch)]), result: anything },
  deleteMany: { params: z.tuple([keys]), result: anything },
  get: { params: z.tuple([key]), result: anything },
  set: { params: z.tuple([entry]), result: anything },
  delete: { params: z.tuple([key]), result: anything },
  has: { params: z.tuple([key]), result: z.boolean() },
  hasMany: { params: z.tuple([keys]), result: z.array(z.boolean()) },
  keys: { params: z.tuple([prefix.optional()]), result: z.array(z.string()) },
  entries: { params: z.tuple([]), result: z.array(z.tuple([z.string(), anything])) },
  clear: { params: z.tuple([]), result: anything },
} satisfies MethodSchemas<KeyValueStore>;
