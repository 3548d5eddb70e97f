import {
  type EmbeddingPort,
  HashEmbedder,
  type Memory,
  type RecordSearchProvider,
  type WritableSource,
} from "@portproof/core";
import {
  createMemory,
  MEMORY_API_VERSION,
  type MemoryOptions,
  type MemoryVerbs,
  type RecallOptions,
  type RecallResult,
  type RememberOptions,
  type RememberResult,
} from "@portproof/runtime";
import { overriding } from "../shared/overriding.js";
import type { MemoryCheck, MemoryStack } from "./shape.js";

export const SCOPE = "notes";
export const NOW = "2031-05-06T09:30:00.123Z";
export const PAST = "2031-01-01T00:00:00.000Z";
export const DAY = 86_400_000;

// No two share a word or a subject.
export const WALRUS = "walrus tusks arctic ice";
export const VIOLIN = "violin concerto rehearsal orchestra";
export const INVOICE = "invoice payment overdue accounting";

export const THREE = { c: WALRUS, a: VIOLIN, b: INVOICE };

export function daysFromNow(days: number): string {
  return new Date(Date.parse(NOW) + days * DAY).toISOString();
}

export function namesOf({ hits }: RecallResult): string[] {
  return hits.map(({ name }) => name);
}

/** The verbs over one stack, with the settling and the checks that every case needs. */
export class Bench {
  readonly source: WritableSource;
  readonly search: RecordSearchProvider | undefined;
  readonly embedder: EmbeddingPort;
  readonly verbs: MemoryVerbs;
  readonly stack: MemoryStack;
  readonly #t: MemoryCheck;

  constructor(t: MemoryCheck, stack: MemoryStack) {
    this.#t = t;
    this.stack = stack;
    this.source = t.trace("source", stack.source as WritableSource);
    this.search = stack.search && t.trace("search", stack.search);
    this.embedder = t.trace("embedder", stack.embedder ?? new HashEmbedder());
    this.verbs = this.verbsWith({});
  }

  static async open(t: MemoryCheck, summaries: Record<string, string> = {}): Promise<Bench> {
    t.clock.set(NOW);
    const bench = new Bench(t, await t.create());
    for (const [name, summary] of Object.entries(summaries))
      await bench.remember(name, { summary });
    return bench;
  }

  verbsWith(changes: Partial<MemoryOptions>): MemoryVerbs {
    const { source, search, embedder } = this;
    const { clock, capabilities } = this.#t;
    return createMemory({ source, search, embedder, clock, maxK: capabilities.maxK, ...changes });
  }

  /** Verbs whose saves are listed by name. */
  watchingSaves(): { verbs: MemoryVerbs; saved: string[] } {
    const saved: string[] = [];
    const save: WritableSource["save"] = (scope, doc, options) => {
      saved.push(doc.metadata.name);
      return this.source.save(scope, doc, options);
    };
    return { verbs: this.verbsWith({ source: overriding(this.source, { save }) }), saved };
  }

  /** Awaits a verb that must succeed, and then whatever it wrote. */
  async run<T>(verb: () => Promise<T>): Promise<T> {
    const result = await this.#t.resolves(verb, "The verb succeeds over this stack");
    await this.#t.settle(this.stack);
    return result;
  }

  async remember(name: string, memory: Memory, options?: RememberOptions): Promise<RememberResult> {
    const result = await this.run(() => this.verbs.remember(SCOPE, name, memory, options));
    this.#t.equal(result.warnings, [], "The provider accepts the memory");
    return result;
  }

  /** The fallback would hide a broken provider, so a warning fails the case. */
  async recall(query: string, options?: RecallOptions): Promise<RecallResult> {
    const result = await this.run(() => this.verbs.recall(SCOPE, query, options));
    this.#t.equal(result.warnings, [], "No part of the stack fails during a recall");
    this.#t.equal(result.degraded, !this.search, "Recall is degraded only without a provider");
    return result;
  }

  /** A recall that reinforces nothing. */
  peek(query: string, options?: RecallOptions): Promise<RecallResult> {
    return this.recall(query, { reconsolidate: false, ...options });
  }

  async expectFirst(query: string, name: string, options?: RecallOptions): Promise<void> {
    // Without fusion, which could lift a memory that the provider had ranked wrongly.
    for (const semantic of [false, "auto"] as const) {
      const [first] = namesOf(await this.peek(query, { semantic, ...options }));
      this.#t.equal(first, name, `The memory that holds "${query}" is first`);
    }
  }

  /** Saves straight to the Source. */
  async put(name: string, spec: Record<string, unknown>, kind: string = "Memory"): Promise<void> {
    const doc = { apiVersion: MEMORY_API_VERSION, kind, metadata: { name }, spec };
    await this.run(() => this.source.save(SCOPE, doc));
  }

  async stored(name: string, tenant?: string): Promise<Memory | undefined> {
    const key = { scope: SCOPE, kind: "Memory", name, ...(tenant && { tenant }) };
    return (await this.source.get(key))?.doc.spec as Memory | undefined;
  }
}
