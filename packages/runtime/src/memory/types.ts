import type {
  Clock,
  ContradictionScribe,
  EmbeddingPort,
  Memory,
  MergeScribe,
  RecordSearchProvider,
  Source,
  TenantOption,
} from "@portproof/core";
import type { MifUnit } from "../mif/unit.js";
import type { ContradictionReport } from "../proposals/contradictions.js";
import type { MergeCandidate } from "../proposals/merges.js";
import type { RecallFusionFields } from "../scoring/ecphory.js";
import type { ScoringPolicy } from "../scoring/policy.js";

export interface MemoryOptions {
  /** The truth. It needs `write`. */
  source: Source;
  /** A hint that can be rebuilt. Without one, recall scans the scope. */
  search?: RecordSearchProvider | undefined;
  /** For `semantic: true` where no provider reports similarities. Give your model to the provider. */
  embedder?: EmbeddingPort | undefined;
  /** Makes every stamp, in UTC. The system's by default. */
  clock?: Clock | undefined;
  /** Overrides constants of scoring. */
  policy?: ScoringPolicy | undefined;
  /** For each call to the provider, the embedder or a scribe. 30 seconds by default. */
  timeoutMs?: number | undefined;
  /** The largest `k` that the provider serves. 1,000 by default. */
  maxK?: number | undefined;
}

/** What failed without failing the verb. */
export interface MemoryWarning {
  /**
   * `index_failed`: the memory is stored, with `indexed: false`. `search_failed`: the recall is
   * degraded. `embed_failed`: it is not fused. `write_failed`: one memory was not reinforced or
   * archived.
   */
  code: "index_failed" | "search_failed" | "embed_failed" | "write_failed";
  name?: string;
  /** The cause, for a log. */
  message: string;
}

export interface RememberOptions extends TenantOption {
  /** Whether to hand it to the provider. True by default. */
  index?: boolean | undefined;
}

export interface RememberResult {
  memory: Memory;
  indexed: boolean;
  warnings: MemoryWarning[];
}

export interface RecallOptions extends TenantOption {
  /** The most hits. 5 by default. */
  k?: number | undefined;
  /** Only memories that hold every one of these tags. */
  tags?: readonly string[] | undefined;
  /** Only memories of this area, or of one below it: `Trip` takes `Trip/oslo`. */
  area?: string | undefined;
  /**
   * `auto`, the default, fuses with the similarities that the provider reports. `true` embeds the
   * candidates if it gives none. `false` keeps its order.
   */
  semantic?: boolean | "auto" | undefined;
  /**
   * Whether to reinforce the relevant hits: to set `lastSurfaced`, add 1 to `surfaceCount`, and add
   * 0.05 to a numeric confidence, up to 10. By default, wherever that adds no version: on a Source
   * without `versions`, or with `unversionedSaves`, as all of ours are. `storeQuery` turns it on
   * too.
   */
  reconsolidate?: boolean | undefined;
  /**
   * Keeps the query and the `actor` in the `cuesHistory` of the hits that are reinforced. Only the
   * Source and an export with `queries` show them.
   */
  storeQuery?: boolean | undefined;
  /** `anonymous` by default. */
  actor?: string | undefined;
}

export interface RecallHit extends Partial<RecallFusionFields> {
  name: string;
  score: number;
  retention: number;
  layer: "base" | "overlay";
  /** As it was read, before this recall reinforced it, and without `cuesHistory`. */
  memory: Memory;
}

export interface RecallResult {
  hits: RecallHit[];
  /**
   * The hits come from a scan of the whole scope, scored by their share of the query's words. That
   * happens without a provider, when it fails, and when its `maxK` hits hold fewer than `k` that
   * qualify.
   */
  degraded: boolean;
  /** The order takes vector similarities into account, and hits have a `similarity`. */
  semantic: boolean;
  warnings: MemoryWarning[];
}

export interface ForgetOptions extends TenantOption {
  supersededBy?: string | undefined;
}

export interface ForgetResult {
  validTo: string;
  alreadyForgotten: boolean;
}

export interface EraseAllOptions extends TenantOption {
  /** Only the memories and drafts that have one of these among their `sourceRefs`. */
  sourceRefs?: readonly string[] | undefined;
}

export interface EraseResult {
  /** How many names had a memory or a draft. */
  erased: number;
}

export interface ConsolidateOptions extends TenantOption {
  /** Forgets the stale memories. It applies no proposal. */
  apply?: boolean | undefined;
  /** A live memory is stale under this retention. 0.15 by default. */
  staleFloor?: number | undefined;
  /** By how much the words of two memories must overlap for a merge. 0.5 by default. */
  overlapFloor?: number | undefined;
  contradictionScribe?: ContradictionScribe | undefined;
  mergeScribe?: MergeScribe | undefined;
  signal?: AbortSignal | undefined;
}

export interface StaleMemory {
  name: string;
  retention: number;
  stabilityDays: number;
  daysSince: number;
}

/**
 * A contradiction and a merge candidate name every memory of their group. Their `pairs` hold every
 * pair of a small group, and at most one for each member of a large one.
 */
export interface ConsolidateResult extends ContradictionReport {
  evaluated: number;
  stale: StaleMemory[];
  archived: number;
  /** Connected groups that overlap, each with its canonical member and a `proposed` memory. */
  mergeCandidates: MergeCandidate[];
  warnings: MemoryWarning[];
}

export interface MifForms {
  plain: MifUnit;
  "json-ld": Record<string, unknown>;
  markdown: string;
}

export interface ImportMemoriesResult {
  /** Names. */
  imported: string[];
  skipped: string[];
  /** `position` counts the units from 0. */
  failed: { position: number; name: string; message: string }[];
  warnings: MemoryWarning[];
}

/**
 * What `createMemory` returns.
 *
 * - Each verb refuses an unknown option.
 * - One instance loses no update. Whichever writer reaches the index last leaves it equal to the
 *   Source.
 * - A tenant's memory stands in for a base one of the same name. Recalling a base memory as a
 *   tenant reinforces nothing.
 */
export interface MemoryVerbs {
  /**
   * Stores the memory, and derives its type and context if they are absent. Remembering a name
   * again replaces the content, and keeps each lifecycle field that you do not give. If its
   * `validTo` has passed, that reopens it: `validFrom` becomes now, and `validTo` and
   * `supersededBy` go.
   */
  remember(
    scope: string,
    name: string,
    memory: Memory,
    options?: RememberOptions,
  ): Promise<RememberResult>;
  /**
   * Takes the provider's best max(3k, 10) live memories that pass the filters, and its `k` most
   * similar ones. With similarities, it fuses that order with `ecphoryRank` of their texts.
   * Relevant hits within 2% of each other tie. It searches once or twice, so a provider embeds at
   * most two texts.
   */
  recall(scope: string, query: string, options?: RecallOptions): Promise<RecallResult>;
  /**
   * Sets `validTo`, and deletes nothing. An unknown name is `not_found`. For a tenant, a base
   * memory is hidden by a closed marker without its content.
   */
  forget(scope: string, name: string, options?: ForgetOptions): Promise<ForgetResult>;
  /**
   * Removes the memory from the caller's layer, with its versions, drafts and index entry. It also
   * removes an index entry whose memory is already gone.
   */
  erase(scope: string, name: string, options?: TenantOption): Promise<EraseResult>;
  /**
   * Does so for every memory of the caller's layer, or for those with one of `options.sourceRefs`.
   * It finds stray index entries by searching. On SQLite each call rewrites the files, so prefer it
   * to many calls of `erase`.
   */
  eraseAll(scope: string, options?: EraseAllOptions): Promise<EraseResult>;
  /** Lists the stale memories, the contradictions and the candidates for a merge. */
  consolidate(scope: string, options?: ConsolidateOptions): Promise<ConsolidateResult>;
  /**
   * Indexes the layer again, and resolves to how many memories it handed to the provider. It
   * rejects if indexing fails.
   */
  backfillIndex(scope: string, options?: TenantOption): Promise<number>;
  /**
   * The caller's own layer as MIF, by name, forgotten memories included. Stored queries leave only
   * with `queries`. An id is a UUID that survives edits. Export adds what it derives, such as
   * `title` and `namespace`.
   */
  exportMemories<Form extends keyof MifForms = "plain">(
    scope: string,
    options?: TenantOption & {
      form?: Form | undefined;
      /** Includes `cuesHistory`: what callers asked, and who they were. */
      queries?: boolean | undefined;
    },
  ): Promise<MifForms[Form][]>;
  /**
   * `input` is whatever `parseMif` takes. A unit is stored under its exported name, or else its id,
   * or else `mif-` and 16 hex digits. If another memory has that name, it gets a suffix, and links
   * follow. A unit that the layer holds is skipped: one with the same UUID, or with another id and
   * the same `created`.
   */
  importMemories(
    scope: string,
    input: unknown,
    options?: RememberOptions,
  ): Promise<ImportMemoriesResult>;
}
