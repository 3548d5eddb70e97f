import type { KeyValueStore } from "@portproof/core";
import type { Check, Fixture, Need } from "@portproof/kit";
import { z } from "zod";

const flag = (about: string): z.ZodDefault<z.ZodBoolean> =>
  z.boolean().default(false).describe(about);

export const capabilities = z.object({
  values: z.enum(["text", "json", "bytes"]).default("text").describe("What a value may be."),
  list: z
    .preprocess(
      (given) => (given === true ? "all" : given || "none"),
      z.enum(["none", "all", "prefix"]),
    )
    .default("none")
    .describe("`keys` lists every key, or also those with a prefix."),
  single: flag("It has `get`, `set` and `delete`."),
  has: flag("It has `has`."),
  hasMany: flag("It has `hasMany`."),
  entries: flag("It has `entries`."),
  clear: flag("It has `clear`."),
  ttl: flag("An entry expires after its `ttlMs`."),
  ttlStepMs: z.int().min(1).default(1).describe("How coarse expiry is, such as 1,000."),
  clock: z
    .enum(["real", "injected"])
    .default("real")
    .describe("With `injected` it reads `context.clock`, and no case waits."),
  strict: flag("It owns its values, takes empty batches, and keeps a colon from joining names."),
  maxRows: z.int().min(100).optional().describe("The most entries that one case may write."),
});

/** docs/rules/key-value-store.md says what each means. */
export type KeyValueStoreCapabilities = z.output<typeof capabilities>;

export interface KeyValueShape {
  adapter: KeyValueStore;
  capabilities: KeyValueStoreCapabilities;
  supplies: {
    /** The name to give the store's namespace. Put all spaces on one backend. */
    space: string;
  };
  members: object;
}

export type KeyValueStoreFixture<A extends KeyValueStore = KeyValueStore> = Fixture<
  KeyValueShape,
  A
>;

export type KeyValueCheck = Check<KeyValueShape>;

export const valuesOf = (kind: KeyValueStoreCapabilities["values"]): Need<KeyValueShape> => ({
  name: `values: "${kind}"`,
  met: ({ values }) => values === kind,
});

export const LISTING: Need<KeyValueShape> = { name: "list", met: ({ list }) => list !== "none" };
