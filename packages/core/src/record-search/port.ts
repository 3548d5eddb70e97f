import { z } from "zod";
import { type MethodSchemas, storableText } from "../common/schemas.js";

/** A record's key. No tenant, or `""`, is the base; any other is that tenant's overlay. */
export interface RecordRef {
  scope: string;
  kind: string;
  name: string;
  tenant?: string | undefined;
}

export interface SearchRecord extends RecordRef {
  title?: string | undefined;
  text: string;
}

export interface SearchRequest {
  scope: string;
  query: string;
  kind?: string | undefined;
  tenant?: string | undefined;
  /** 0 gives no hits. One that is negative, fractional or above `maxK` is `invalid_input`. */
  k: number;
}

/** It may have more fields. */
export interface SearchHit {
  scope: string;
  kind: string;
  name: string;
  /**
   * Higher is better, on the provider's own scale. Most engines count words over their whole index,
   * so a score can tell one tenant how often others use a word. `isolatedScores` rules that out.
   */
  score: number;
  /** Absent, and not `null`, if the record has none. An empty one may be absent too. */
  title?: string | undefined;
  /** The place, from 1, among the visible records by vector. */
  rankDense?: number | undefined;
  /** The cosine between the query and the record. */
  similarity?: number | undefined;
  /** The place, from 1, among the visible records by words. */
  rankLexical?: number | undefined;
  lexicalScore?: number | undefined;
}

/**
 * Indexes records, and finds them by words, vectors or both.
 *
 * - A part of a key is any text of up to 256 bytes.
 * - A scope, kind or name that is empty or no string is `invalid_input`. So is a text that is no
 *   string.
 * - A text may be blank, or have 100 kB. A title may have 1,000 bytes, and a query 300 words.
 * - A call may have 1,100 short records or refs. No call of the suite is larger than 150 kB.
 * - U+0000 and lone surrogates are kept as they are, or are `invalid_input`.
 */
export interface RecordSearchProvider {
  /**
   * Stores each record, replacing the one with the same key. A refused record leaves the one that
   * it would have replaced.
   */
  index(records: readonly SearchRecord[]): Promise<unknown>;
  /**
   * The best `k` visible records, best first. A tenant's overlay stands in for the base record. A
   * blank query gives no hits.
   */
  search(request: SearchRequest): Promise<SearchHit[]>;
  /** Removes exactly those keys. Unknown ones are passed over. */
  delete(refs: readonly RecordRef[]): Promise<unknown>;
}

/** What the reference providers accept. Beyond these they reject with `invalid_input`. */
export const SEARCH_LIMITS = {
  // Four key parts and a model id must fit one Postgres index entry of 2,704 bytes.
  keyPartBytes: 512,
  modelIdBytes: 256,
  titleBytes: 10_000,
  textCharacters: 1_000_000,
  // More would overflow a tsvector.
  textDistinctWords: 40_000,
  queryCharacters: 100_000,
  queryDistinctWords: 2_000,
  batch: 100_000,
  // Each plane takes 4 × k candidates.
  k: 1_000,
} as const;

const keyPart = storableText(SEARCH_LIMITS.keyPartBytes);
const named = keyPart.min(1, "must not be empty");
const ref = z.object({ scope: named, kind: named, name: named, tenant: keyPart.optional() });

export const refsSchema = z.array(ref).max(SEARCH_LIMITS.batch);

export const searchRecordsSchema = z
  .array(
    ref.extend({
      title: storableText(SEARCH_LIMITS.titleBytes).optional(),
      text: z.string().max(SEARCH_LIMITS.textCharacters),
    }),
  )
  .max(SEARCH_LIMITS.batch);

// Strict, because a misspelt `tenant` or `kind` would otherwise widen the search in silence.
export const requestSchema = z.strictObject({
  scope: named,
  query: z.string().max(SEARCH_LIMITS.queryCharacters),
  kind: named.optional(),
  tenant: keyPart.optional(),
  k: z.int().min(0).max(SEARCH_LIMITS.k),
});

const hitSchema = z.looseObject({
  scope: z.string(),
  kind: z.string(),
  name: z.string(),
  score: z.number(),
  title: z.string().optional(),
  rankDense: z.int().min(1).optional(),
  similarity: z.number().min(-1).max(1).optional(),
  rankLexical: z.int().min(1).optional(),
  lexicalScore: z.number().optional(),
});

export const recordSearchMethods = {
  index: { params: z.tuple([searchRecordsSchema]), result: z.unknown() },
  search: { params: z.tuple([requestSchema]), result: z.array(hitSchema) },
  delete: { params: z.tuple([refsSchema]), result: z.unknown() },
} satisfies MethodSchemas<RecordSearchProvider>;
