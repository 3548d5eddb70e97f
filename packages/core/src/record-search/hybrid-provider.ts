import { createHash } from "node:crypto";
import { z } from "zod";
import { invalidInput } from "../common/errors.js";
import { parseInput, storableText } from "../common/schemas.js";
import { tokenize } from "../common/text.js";
import type { EmbeddingPort, Vector } from "../embedding/port.js";
import { embedChecked, embedQueryChecked, unitVector } from "../embedding/vectors.js";
import { reciprocalRankFusion } from "./fusion.js";
import {
  type RecordRef,
  type RecordSearchProvider,
  refsSchema,
  requestSchema,
  SEARCH_LIMITS,
  type SearchHit,
  type SearchRecord,
  type SearchRequest,
  searchRecordsSchema,
} from "./port.js";
import type {
  SearchCandidate,
  SearchKey,
  SearchPlanes,
  SearchRow,
  SearchStorage,
} from "./storage.js";

type Draft = SearchRow & { text: string };

const BASE = "";
const NOT_BLANK = /\S/;

const embedderSchema = z.object({
  modelId: storableText(SEARCH_LIMITS.modelIdBytes).min(1),
  dims: z.int().min(1),
  embed: z.function(),
});

function keyOf({ scope, kind, name, tenant = BASE }: RecordRef): SearchKey {
  return { scope, kind, name, tenant };
}

// No key part holds U+0000, so joined keys are distinct, and sort as their tuples do.
function joined(...parts: string[]): string {
  return parts.join("\0");
}

function wordsOf(text: string, limit: number, field: string): string[] {
  const tokens = tokenize(text);
  if (tokens.length > limit && new Set(tokens).size > limit) {
    throw invalidInput(field, `holds more than the limit of ${limit} distinct words`);
  }
  return tokens;
}

/** The last record of each key. */
function draftsOf(records: SearchRecord[]): Draft[] {
  const drafts = new Map<string, Draft>();
  for (const [at, { scope, kind, name, tenant = BASE, title, text }] of records.entries()) {
    // Written out, since spread copies took a tenth of the time to index.
    drafts.set(joined(scope, kind, name, tenant), {
      scope,
      kind,
      name,
      tenant,
      vector: null,
      title: title || null,
      text,
      // UTF-16, because UTF-8 would give every lone surrogate the same bytes.
      textHash: createHash("sha256").update(text, "utf16le").digest("hex"),
      tokens: wordsOf(text, SEARCH_LIMITS.textDistinctWords, `records[${at}].text`),
    });
  }
  return [...drafts.values()];
}

function fuse(scope: string, { dense, lexical }: SearchPlanes, k: number): SearchHit[] {
  const hits = new Map<string, SearchHit>();
  const place = ({ kind, name, title }: SearchCandidate, fields: Partial<SearchHit>): string => {
    const id = joined(kind, name);
    const hit = hits.get(id) ?? { scope, kind, name, score: 0, ...(title !== null && { title }) };
    hits.set(id, Object.assign(hit, fields));
    return id;
  };
  const lists = [
    dense.map((one, at) =>
      // float32 rounding can carry a cosine just past 1.
      place(one, { rankDense: at + 1, similarity: Math.max(-1, Math.min(1, one.measure)) }),
    ),
    lexical.map((one, at) => place(one, { rankLexical: at + 1, lexicalScore: one.measure })),
  ];
  return reciprocalRankFusion(lists)
    .slice(0, k)
    .map(({ id, score }) => ({ ...(hits.get(id) as SearchHit), score }));
}

/**
 * Validation, embedding and fusion for a hybrid provider, over any storage.
 *
 * - Words and vectors each give their best max(40, 4 × `k`) visible records, for
 *   `reciprocalRankFusion` to merge.
 * - Titles are not searched.
 * - An unchanged text is not embedded again.
 */
export class HybridSearchProvider implements RecordSearchProvider {
  readonly #embedder: EmbeddingPort;
  readonly #storage: SearchStorage;

  constructor(embedder: EmbeddingPort, storage: SearchStorage) {
    parseInput(embedderSchema, embedder, "embedder");
    this.#embedder = embedder;
    this.#storage = storage;
  }

  async index(records: readonly SearchRecord[]): Promise<void> {
    const drafts = draftsOf(parseInput(searchRecordsSchema, records, "records"));
    await this.#storage.ready?.();
    // The row is written even when its text is unchanged: another call may change it meanwhile.
    const stored = await this.#storage.storedVectors(drafts);
    const fresh = await this.#embed(drafts.filter((_, at) => stored[at] === undefined));
    for (const [at, draft] of drafts.entries()) {
      draft.vector = stored[at] ?? fresh.get(draft.text) ?? null;
    }
    await this.#storage.write(drafts);
  }

  async search(request: SearchRequest): Promise<SearchHit[]> {
    const { scope, query, kind, tenant = BASE, k } = parseInput(requestSchema, request, "request");
    const tokens = [...new Set(wordsOf(query, SEARCH_LIMITS.queryDistinctWords, "request.query"))];
    await this.#storage.ready?.();
    if (k === 0) return [];
    const vector = NOT_BLANK.test(query)
      ? unitVector(await embedQueryChecked(this.#embedder, query))
      : null;
    const limit = Math.max(40, 4 * k);
    const planes = await this.#storage.candidates({ scope, kind, tenant, tokens, vector, limit });
    return fuse(scope, planes, k);
  }

  async delete(refs: readonly RecordRef[]): Promise<void> {
    const keys = parseInput(refsSchema, refs, "refs").map(keyOf);
    await this.#storage.ready?.();
    await this.#storage.remove(keys);
  }

  /** Blank texts are left out, since an embedder may fail a whole call over one. */
  async #embed(items: { text: string }[]): Promise<Map<string, Float32Array | null>> {
    const texts = [...new Set(items.map(({ text }) => text))].filter((text) =>
      NOT_BLANK.test(text),
    );
    const vectors = await embedChecked(this.#embedder, texts);
    return new Map(texts.map((text, at) => [text, unitVector(vectors[at] as Vector)]));
  }
}
