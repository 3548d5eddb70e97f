import type { ThreadStore } from "@portproof/core";
import type { Check, Fixture } from "@portproof/kit";
import { z } from "zod";

const promised = (about: string): z.ZodDefault<z.ZodBoolean> =>
  z.boolean().default(true).describe(about);

export const capabilities = z.object({
  partialUpdate: promised("`updateThread` takes a title or metadata alone."),
  deleteMessages: promised("`deleteMessages` works."),
  resources: promised("`getResourceById` and `updateResource` work."),
  metadataFilter: promised("`listMessages` filters by content metadata."),
  observations: z
    .boolean()
    .default(false)
    .describe("It keeps observational memory, as `supportsObservationalMemory` says."),
  strict: z
    .boolean()
    .default(false)
    .describe("It owns what it holds, and keeps the finer promises of THR-16."),
});

/** docs/rules/thread-store.md says what each means. */
export type ThreadStoreCapabilities = z.output<typeof capabilities>;

export interface ThreadShape {
  adapter: ThreadStore;
  capabilities: ThreadStoreCapabilities;
  supplies: object;
  members: object;
}

export type ThreadStoreFixture<A extends ThreadStore = ThreadStore> = Fixture<ThreadShape, A>;

export type ThreadCheck = Check<ThreadShape>;
