import { parseInput, type RecordSearchProvider, tokenize } from "@portproof/core";
import { sourceNameProblem } from "@portproof/core/internal";
import { z } from "zod";
import type { Layer, StoredSpec } from "../common/layer.js";
import { callPlugin } from "../common/plugin-call.js";
import type { MemoryFields } from "../common/untrusted-values.js";
import { memoryText } from "../scoring/classify.js";
import { bestFirst, type ScoredName } from "../scoring/ecphory.js";
import { KIND, type Stack, warning } from "./stack.js";
import type { MemoryWarning } from "./types.js";

export interface Candidate extends ScoredName {
  stored: StoredSpec;
  /** The cosine with the query, if the provider reports it. */
  similarity?: number | undefined;
}

export interface CandidateRequest {
  query: string;
  k: number;
  /** Whether a memory may be a hit: it is live, and passes the filters. */
  admits(memory: MemoryFields): boolean;
}

type Hit = Omit<Candidate, "stored">;

export interface Candidates {
  /** Admitted, and best first. */
  found: Candidate[];
  degraded: boolean;
  warnings: MemoryWarning[];
}

const PARALLEL_READS = 32;
const PAST_THE_CROWD = 128;

const hitsSchema = z.array(
  z.object({
    scope: z.string(),
    kind: z.string(),
    name: z.string(),
    score: z.number(),
    similarity: z.number().optional().catch(undefined),
    rankDense: z.number().optional().catch(undefined),
  }),
);

/** One recall's search for its candidates. It reads each memory at most once. */
export class CandidateSearch {
  readonly #layer: Layer;
  readonly #request: CandidateRequest;
  readonly #wanted: number;
  readonly #read = new Map<string, StoredSpec | null>();

  constructor(layer: Layer, request: CandidateRequest) {
    this.#layer = layer;
    this.#request = request;
    this.#wanted = Math.max(3 * request.k, 10);
  }

  run(stack: Stack): Promise<Candidates> {
    return stack.search ? this.#ask(stack.search, stack) : this.#scan([]);
  }

  /** Asks twice at most, since a provider embeds the query each time. */
  async #ask(search: RecordSearchProvider, { maxK, timeoutMs }: Stack): Promise<Candidates> {
    const { scope, tenant } = this.#layer;
    const request = { scope, kind: KIND, query: this.#request.query, ...(tenant && { tenant }) };
    let found: Candidate[] = [];
    let k = Math.min(this.#wanted, maxK);
    for (const isLast of [k === maxK, true]) {
      const outcome = await callPlugin(
        () => search.search({ ...request, k }),
        (answer) => parseInput(hitsSchema, answer, "hits"),
        { timeoutMs },
      );
      if (!outcome.ok) return this.#scan([warning("search_failed", outcome.cause)]);
      const names = new Set<string>();
      const hits = outcome.value.filter(
        ({ name, ...hit }) =>
          hit.scope === scope && hit.kind === KIND && !names.has(name) && names.add(name),
      );
      found = await this.#chosen(hits.filter(({ name }) => !sourceNameProblem(name)));
      const isEnough = found.length >= this.#request.k;
      // Memories that share only "the" with the query can crowd its nearest neighbour out.
      const denseRanks = hits.flatMap(({ rankDense }) => rankDense ?? []);
      const mayBeBetter = !isLast && denseRanks.length > 0 && !denseRanks.includes(1);
      if (outcome.value.length < k || (isEnough && !mayBeBetter)) {
        return { found, degraded: false, warnings: [] };
      }
      if (isLast) break;
      k = isEnough ? Math.min(Math.max(PAST_THE_CROWD, 2 * k), maxK) : maxK;
    }
    // What the provider found may share no word with the query, so the scan only adds to it.
    const names = new Set(found.map(({ name }) => name));
    const scanned = (await this.#scan([])).found.filter(({ name }) => !names.has(name));
    const ranked = [...found, ...scanned].map((one, at) => ({ ...one, score: 1 / (at + 1) }));
    return { found: ranked, degraded: true, warnings: [] };
  }

  /** Scores each memory by the share of the query's words that it holds. */
  async #scan(warnings: MemoryWarning[]): Promise<Candidates> {
    const words = [...new Set(tokenize(this.#request.query))];
    const hits = (await this.#layer.visible(KIND))
      .filter(({ spec }) => this.#request.admits(spec))
      .map(({ metadata, spec }) => {
        const held = new Set(tokenize(memoryText(spec)));
        const score = words.filter((word) => held.has(word)).length / words.length;
        return { name: metadata.name, score };
      })
      .filter(({ score }) => score > 0);
    return {
      found: await this.#admitted(hits.sort(bestFirst), this.#wanted),
      degraded: true,
      warnings,
    };
  }

  /** The provider's best, and the nearest by meaning wherever the provider placed them. */
  async #chosen(hits: Hit[]): Promise<Candidate[]> {
    const best = await this.#admitted(hits.toSorted(bestFirst), this.#wanted);
    const nearest = hits
      .filter(({ similarity }) => similarity !== undefined)
      .sort((a, b) => (b.similarity ?? 0) - (a.similarity ?? 0));
    const all = [...best, ...(await this.#admitted(nearest, this.#request.k))];
    return [...new Map(all.map((one) => [one.name, one])).values()].sort(bestFirst);
  }

  async #admitted(hits: Hit[], count: number): Promise<Candidate[]> {
    const found: Candidate[] = [];
    for (let at = 0; at < hits.length && found.length < count; ) {
      const batch = hits.slice(at, at + Math.min(PARALLEL_READS, count - found.length));
      at += batch.length;
      await Promise.all(
        batch
          .filter(({ name }) => !this.#read.has(name))
          .map(async ({ name }) => this.#read.set(name, await this.#layer.get(KIND, name))),
      );
      for (const { name, score, similarity } of batch) {
        const stored = this.#read.get(name);
        if (stored && this.#request.admits(stored.doc.spec)) {
          found.push({ name, score, similarity, stored });
        }
      }
    }
    return found;
  }
}
