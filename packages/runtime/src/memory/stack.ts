import {
  type Clock,
  type EmbeddingPort,
  parseInput,
  type RecordSearchProvider,
  type Source,
} from "@portproof/core";
import { z } from "zod";
import { Layer, type StoredSpec } from "../common/layer.js";
import { failureOf } from "../common/plugin-call.js";
import type { MemoryFields } from "../common/untrusted-values.js";
import type { Member } from "../proposals/group.js";
import type { FullScoringPolicy } from "../scoring/policy.js";
import type { KeyedQueue } from "./keyed-queue.js";
import type { MemoryWarning } from "./types.js";

export const KIND = "Memory";

/** What the verbs of one `createMemory` share. */
export interface Stack {
  source: Source;
  search?: RecordSearchProvider | undefined;
  embedder?: EmbeddingPort | undefined;
  clock: Clock;
  policy: FullScoringPolicy;
  timeoutMs?: number | undefined;
  maxK: number;
  queue: KeyedQueue;
}

/** Strict, because a misspelt `tenant` would otherwise write to the base in silence. */
export const tenantOptions = z.strictObject({ tenant: z.string().optional() });

/** Checks a verb's options, and finds the layer that they address. */
export function open<Options extends { tenant?: string | undefined }>(
  { source }: Stack,
  scope: string,
  schema: z.ZodType<Options>,
  options: unknown = {},
): Options & { layer: Layer } {
  const checked = parseInput(schema, options, "options");
  return { ...checked, layer: new Layer(source, scope, checked.tenant) };
}

/** `cuesHistory` holds what other callers asked, so it is handed to nobody unasked. */
export function withoutQueries({ cuesHistory: _, ...memory }: MemoryFields): MemoryFields {
  return memory;
}

export async function ownMemories(layer: Layer, queries: boolean = false): Promise<Member[]> {
  return (await layer.own(KIND)).map(({ metadata, spec }) => ({
    name: metadata.name,
    memory: queries ? spec : withoutQueries(spec),
  }));
}

/** Queued, so that one instance loses no update even over a Source without `conditional`. */
export function updateMemory(
  { queue }: Stack,
  layer: Layer,
  name: string,
  change: (stored: StoredSpec | null) => MemoryFields | undefined,
  options?: { unversioned: boolean },
): ReturnType<Layer["update"]> {
  return queue.run(["store", layer.scope, layer.tenant, name], () =>
    layer.update(KIND, name, change, options),
  );
}

export function warning(code: MemoryWarning["code"], cause: unknown, name?: string): MemoryWarning {
  return { code, ...(name !== undefined && { name }), message: failureOf("threw", cause).message };
}
