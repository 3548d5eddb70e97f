import {
  type DocumentRef,
  hasCode,
  type Purgeable,
  parseInput,
  type RecordSearchProvider,
  type Source,
  type SourceDocument,
} from "@portproof/core";
import { sourceNameSchema } from "@portproof/core/internal";
import { z } from "zod";
import type { Layer } from "../common/layer.js";
import { callPlugin } from "../common/plugin-call.js";
import { stringsOf } from "../common/untrusted-values.js";
import { refOf } from "./indexing.js";
import { KIND, open, type Stack, tenantOptions } from "./stack.js";
import type { EraseResult } from "./types.js";

const BATCH = 128;

const eraseAllOptions = tenantOptions.extend({ sourceRefs: z.array(z.string()).optional() });

/** The layer's memories and drafts under any `apiVersion`, also one that is too new to be read. */
async function everythingIn(source: Source, { scope, tenant }: Layer): Promise<SourceDocument[]> {
  const full = source as Required<Source>;
  const saved = await (tenant
    ? full.listOverlay(scope, tenant)
    : full.list(scope, { kinds: [KIND] }));
  const drafts = source.capabilities.drafts
    ? await full.listDrafts(scope, tenant ? { tenant } : {})
    : [];
  return [...saved, ...drafts].filter(({ kind }) => kind === KIND);
}

/** Resolves to whether there was anything to remove. */
async function removeFromSource(source: Source, layer: Layer, key: DocumentRef): Promise<boolean> {
  let removed = false;
  // The draft goes first, so that nobody can publish it once the document is gone.
  const removals = source.capabilities.drafts
    ? (["discardDraft", "delete"] as const)
    : (["delete"] as const);
  for (const removal of removals) {
    try {
      await (source as Required<Source>)[removal](key);
      removed = true;
    } catch (error) {
      if (hasCode(error, "not_found")) continue;
      if (!hasCode(error, "ambiguous_key") || key.apiVersion) throw error;
      for (const { metadata, apiVersion } of await everythingIn(source, layer)) {
        if (metadata.name === key.name)
          await removeFromSource(source, layer, { ...key, apiVersion });
      }
      return true;
    }
  }
  return removed;
}

/** Any failure of the provider rejects: an erasure must not pass for complete. */
async function callProvider<T>(
  { search, timeoutMs }: Stack,
  call: (search: RecordSearchProvider) => Promise<T>,
): Promise<T | undefined> {
  if (!search) return undefined;
  const outcome = await callPlugin(
    () => call(search),
    (answer) => answer as T,
    { timeoutMs },
  );
  if (!outcome.ok) throw outcome.cause;
  return outcome.value;
}

async function eraseNames(stack: Stack, layer: Layer, names: string[]): Promise<EraseResult> {
  let erased = 0;
  for (let at = 0; at < names.length; at += BATCH) {
    const refs = names.slice(at, at + BATCH).map((name) => refOf(layer, name));
    // Before the Source, which is where a retry finds the names.
    await callProvider(stack, (search) => search.delete(refs));
    for (const ref of refs) {
      const remove = (): Promise<boolean> => removeFromSource(stack.source, layer, ref);
      if (await stack.queue.run(["store", layer.scope, layer.tenant, ref.name], remove)) erased++;
    }
    // And after it, for a writer that indexed one in between and still saw it in the Source.
    await callProvider(stack, (search) => search.delete(refs));
  }
  return { erased };
}

/** Entries whose document was deleted in the Source. A provider lists them only as hits. */
async function sweepIndex(stack: Stack, layer: Layer): Promise<void> {
  const { name: _, ...where } = refOf(layer, "");
  const seen = new Set<string>();
  for (;;) {
    const request = { ...where, query: KIND, k: stack.maxK };
    const hits = (await callProvider(stack, (search) => search.search(request))) ?? [];
    // What the layer holds now has been remembered since the erasure began.
    for (const { metadata } of await everythingIn(stack.source, layer)) seen.add(metadata.name);
    const orphans = hits
      .map(({ name }) => name)
      .filter((name) => !seen.has(name) && seen.add(name));
    if (orphans.length === 0) return;
    await callProvider(stack, (search) => search.delete(orphans.map((name) => refOf(layer, name))));
  }
}

/** Also when nothing was found: that is how a retry finishes. */
async function purgeFiles({ source, search }: Stack, scope: string): Promise<void> {
  await (source as Purgeable).purge?.();
  await (search as Purgeable<[scope: string]> | undefined)?.purge?.(scope);
}

export async function erase(
  stack: Stack,
  scope: string,
  name: string,
  options: unknown,
): Promise<EraseResult> {
  const { layer } = open(stack, scope, tenantOptions, options);
  parseInput(sourceNameSchema, name, "name");
  // In the queue of `remember`, so that the two take effect in the order of the calls.
  const result = await stack.queue.run(["index", layer.scope, layer.tenant, name], () =>
    eraseNames(stack, layer, [name]),
  );
  await purgeFiles(stack, layer.scope);
  return result;
}

export async function eraseAll(
  stack: Stack,
  scope: string,
  options: unknown,
): Promise<EraseResult> {
  const { layer, sourceRefs } = open(stack, scope, eraseAllOptions, options);
  const origins = sourceRefs && new Set(sourceRefs);
  await stack.queue.drain(["index", layer.scope, layer.tenant]);
  const names = (await everythingIn(stack.source, layer))
    .filter(({ spec }) => !origins || stringsOf(spec.sourceRefs).some((ref) => origins.has(ref)))
    .map(({ metadata }) => metadata.name);
  const result = await eraseNames(stack, layer, [...new Set(names)]);
  if (!origins) await sweepIndex(stack, layer);
  await purgeFiles(stack, layer.scope);
  return result;
}
