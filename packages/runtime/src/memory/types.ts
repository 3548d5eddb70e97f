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
  clock?: Clock | undefined;
  policy?: ScoringPolicy | undefined;
  /** For each call to the provider, the embedder or a scribe. 30 seconds by default. */
  timeoutMs?: number | undefined;
  /** The largest `k` that the provider serves. 1,000 by default. */
  maxK?: number | undefined;
}

export interface MemoryWarning {
  code: "index_failed" | "search_failed" | "embed_failed" | "write_failed";
  name?: string;
  /** The cause, for a log. */
  message: string;
}

export interface RememberOptions extends TenantOption {
  index?: boolean | undefined;
}

export interface RememberResult {
  memory: Memory;
  indexed: boolean;
  warnings: MemoryWarning[];
}

export interface RecallOptions extends TenantOption {
  k?: number | undefined;
  /** Only memories that hold every one of these tags. */
  tags?: readonly string[] | undefined;
  /** Only memories of this area, or of one below it: `Trip` takes `Trip/oslo`. */
  area?: string | undefined;
  /** `auto` fuses with the similarities that the provider reports. `true` embeds if it gives none. */
  semantic?: boolean | "auto" | undefined;
  /** Whether to reinforce the relevant hits. By default, wherever that adds no version. */
  reconsolidate?: boolean | undefined;
  /** Keeps the query and the `actor` in the `cuesHistory` of the hits that are reinforced. */
  storeQuery?: boolean | undefined;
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
  /** The hits come from a scan for the query's words, not from the provider. */
  degraded: boolean;
  /** The order takes vector similarities into account. */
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
  staleFloor?: number | undefined;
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

export interface ConsolidateResult extends ContradictionReport {
  evaluated: number;
  stale: StaleMemory[];
  archived: number;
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

export interface MemoryVerbs {
  remember(
    scope: string,
    name: string,
    memory: Memory,
    options?: RememberOptions,
  ): Promise<RememberResult>;
  recall(scope: string, query: string, options?: RecallOptions): Promise<RecallResult>;
  /** Closes the memory's window. It deletes nothing. */
  forget(scope: string, name: string, options?: ForgetOptions): Promise<ForgetResult>;
  /** Removes the memory from the caller's layer, with its versions, drafts and index entry. */
  erase(scope: string, name: string, options?: TenantOption): Promise<EraseResult>;
  /** Does so for every memory of the caller's layer. */
  eraseAll(scope: string, options?: EraseAllOptions): Promise<EraseResult>;
  consolidate(scope: string, options?: ConsolidateOptions): Promise<ConsolidateResult>;
  /** Resolves to how many memories it handed to the provider. */
  backfillIndex(scope: string, options?: TenantOption): Promise<number>;
  exportMemories<Form extends keyof MifForms = "plain">(
    scope: string,
    options?: TenantOption & {
      form?: Form | undefined;
      /** Includes `cuesHistory`: what callers asked, and who they were. */
      queries?: boolean | undefined;
    },
  ): Promise<MifForms[Form][]>;
  /** `input` is whatever `parseMif` takes. */
  importMemories(
    scope: string,
    input: unknown,
    options?: RememberOptions,
  ): Promise<ImportMemoriesResult>;
}
