import { parseInput, type RecordSearchProvider, tokenize } from "@portproof/core";
import { sourceNameProblem } from "@portproof/core/internal";
import { z } from "zod";
import type { Layer, StoredSpec } from "../judgement/layer.js";
import { callPlugin } from "../judgement/plugin-call.js";
import { memoryText } from "../scoring/classify.js";
import { isValidAt } from "../scoring/decay.js";
import { bestFirst, type ScoredName } from "../scoring/ecphory.js";
import { KIND, type Stack, warning } from "./stack.js";
import type { MemoryWarning } from "./types.js";

export interface Candidate extends ScoredName {
  stored: StoredSpec;
}

export interface Candidates {
  /** Live, and best first. */
  found: Candidate[];
  degraded: boolean;
  warnings: MemoryWarning[];
}

const PARALLEL_READS = 32;
const GROWTH = 4;

const hitsSchema = z.array(
  z.object({ scope: z.string(), kind: z.string(), name: z.string(), score: z.number() }),
);

/** One recall's search for its candidates. It reads each memory at most once. */
export class CandidateSearch {
  readonly #layer: Layer;
  readonly #query: string;
  readonly #k: number;
  readonly #wanted: number;
  readonly #now: Date;
  readonly #read = new Map<string, StoredSpec | null>();

  constructor(layer: Layer, query: string, k: number, now: Date) {
    this.#layer = layer;
    this.#query = query;
    this.#k = k;
    this.#wanted = Math.max(3 * k, 10);
    this.#now = now;
  }

  run(stack: Stack): Promise<Candidates> {
    return stack.search ? this.#ask(stack.search, stack) : this.#scan([]);
  }

  /** Asks for ever more hits, until enough of them are live or there are no more. */
  async #ask(search: RecordSearchProvider, { maxK, timeoutMs }: Stack): Promise<Candidates> {
    const { scope, tenant } = this.#layer;
    const request = { scope, kind: KIND, query: this.#query, ...(tenant && { tenant }) };
    for (let k = Math.min(this.#wanted, maxK); ; k = Math.min(k * GROWTH, maxK)) {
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
      const found = await this.#live(hits.filter(({ name }) => !sourceNameProblem(name)));
      const mayHaveMore = found.length < this.#wanted && outcome.value.length >= k;
      if (mayHaveMore && k < maxK) continue;
      if (mayHaveMore && found.length < this.#k) return this.#scan([]);
      return { found, degraded: false, warnings: [] };
    }
  }

  /** Scores each live memory by the share of the query's words that it holds. */
  async #scan(warnings: MemoryWarning[]): Promise<Candidates> {
    const words = [...new Set(tokenize(this.#query))];
    const hits = (await this.#layer.visible(KIND))
      .filter(({ spec }) => isValidAt(spec, this.#now))
      .map(({ metadata, spec }) => {
        const held = new Set(tokenize(memoryText(spec)));
        const score = words.filter((word) => held.has(word)).length / words.length;
        return { name: metadata.name, score };
      })
      .filter(({ score }) => score > 0);
    return { found: await this.#live(hits.sort(bestFirst)), degraded: true, warnings };
  }

  async #live(hits: ScoredName[]): Promise<Candidate[]> {
    const found: Candidate[] = [];
    for (let at = 0; at < hits.length && found.length < this.#wanted; ) {
      const batch = hits.slice(at, at + Math.min(PARALLEL_READS, this.#wanted - found.length));
      at += batch.length;
      await Promise.all(
        batch
          .filter(({ name }) => !this.#read.has(name))
          .map(async ({ name }) => this.#read.set(name, await this.#layer.get(KIND, name))),
      );
      for (const { name, score } of batch) {
        const stored = this.#read.get(name);
        if (stored && isValidAt(stored.doc.spec, this.#now)) found.push({ name, score, stored });
      }
    }
    return found;
  }
}
