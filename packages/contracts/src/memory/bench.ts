import type {
  EmbeddingPort,
  Memory,
  RecordRef,
  RecordSearchProvider,
  WritableSource,
} from "@portproof/core";
import { HashEmbedder } from "@portproof/core";
import type * as runtime from "@portproof/runtime";
import { createMemory, MEMORY_API_VERSION } from "@portproof/runtime";
import { overriding } from "../shared/overriding.js";
import { NOW, SCOPE } from "./samples.js";
import type { MemoryCheck, MemoryStack } from "./shape.js";

export function namesOf({ hits }: runtime.RecallResult): string[] {
  return hits.map(({ name }) => name);
}

type Verbs = runtime.MemoryVerbs;
type Rest<Verb extends keyof Verbs> =
  Parameters<Verbs[Verb]> extends [string, ...infer Others] ? Others : never;
export type Play = (bench: Bench, t: MemoryCheck) => Promise<void>;

/** The verbs over one stack, with the settling and the checks that every case needs. */
export class Bench {
  readonly source: WritableSource;
  readonly search: RecordSearchProvider | undefined;
  readonly embedder: EmbeddingPort;
  readonly verbs: Verbs;
  readonly stack: MemoryStack;
  /** The names that the verbs have saved. */
  readonly saved: string[] = [];
  readonly #t: MemoryCheck;

  /** `changes` take the place of parts of the stack, for the verbs alone. */
  constructor(t: MemoryCheck, stack: MemoryStack, changes: Partial<runtime.MemoryOptions> = {}) {
    this.#t = t;
    this.stack = stack;
    this.source = t.trace("source", stack.source as WritableSource);
    this.search = stack.search && t.trace("search", stack.search);
    this.embedder = t.trace("embedder", stack.embedder ?? new HashEmbedder());
    const save: WritableSource["save"] = (scope, doc, options) => {
      this.saved.push(doc.metadata.name);
      return this.source.save(scope, doc, options);
    };
    const { search, embedder } = this;
    const parts = { source: overriding(this.source, { save }), search, embedder };
    this.verbs = createMemory({ ...parts, clock: t.clock, maxK: t.capabilities.maxK, ...changes });
  }

  /** Another instance of the verbs over the same stack. */
  with(changes: Partial<runtime.MemoryOptions> = {}): Bench {
    return new Bench(this.#t, this.stack, changes);
  }

  /** The same on another handle, where the fixture can make one. */
  async reopened(): Promise<Bench> {
    const t = this.#t;
    return new Bench(t, t.fixture.reopen ? await t.reopen(this.stack) : this.stack);
  }

  /** Awaits a call that must succeed, and then whatever it wrote. */
  async run<T>(call: () => Promise<T>): Promise<T> {
    const result = await this.#t.resolves(call, "The verb succeeds over this stack");
    await this.#t.settle(this.stack);
    return result;
  }

  /** Runs a verb in `SCOPE`. */
  do<Verb extends keyof Verbs>(verb: Verb, ...rest: Rest<Verb>): ReturnType<Verbs[Verb]> {
    return this.run(() => Reflect.apply(this.verbs[verb], null, [SCOPE, ...rest])) as never;
  }

  async remember(...rest: Rest<"remember">): Promise<runtime.RememberResult> {
    const result = await this.do("remember", ...rest);
    this.#t.equal(result.warnings, [], "The provider accepts the memory");
    return result;
  }

  /** The fallback would hide a broken provider, so a warning fails the case. */
  async recall(query: string, options?: runtime.RecallOptions): Promise<runtime.RecallResult> {
    const result = await this.do("recall", query, { reconsolidate: true, ...options });
    this.#t.equal(result.warnings, [], "No part of the stack fails during a recall");
    this.#t.equal(result.degraded, !this.search, "Recall is degraded only without a provider");
    return result;
  }

  /** A recall that reinforces nothing. */
  peek(query: string, options?: runtime.RecallOptions): Promise<runtime.RecallResult> {
    return this.recall(query, { reconsolidate: false, ...options });
  }

  async names(query: string, options?: runtime.RecallOptions): Promise<string[]> {
    return namesOf(await this.peek(query, options));
  }

  async expectFirst(query: string, name: string, options?: runtime.RecallOptions): Promise<void> {
    // Without fusion, which could lift a memory that the provider had ranked wrongly.
    for (const semantic of [false, "auto"] as const) {
      const [first] = await this.names(query, { semantic, ...options });
      this.#t.equal(first, name, `The memory that holds "${query}" is first`);
    }
  }

  /** Saves straight to the Source. */
  async put(name: string, spec: Record<string, unknown>, kind: string = "Memory"): Promise<void> {
    const doc = { apiVersion: MEMORY_API_VERSION, kind, metadata: { name }, spec };
    await this.run(() => this.source.save(SCOPE, doc));
  }

  async stored(name: string, tenant?: string): Promise<Memory | undefined> {
    return (await this.source.get(keyOf(name, tenant)))?.doc.spec as Memory | undefined;
  }
}

export function keyOf(name: string, tenant?: string): RecordRef {
  return { scope: SCOPE, kind: "Memory", name, ...(tenant && { tenant }) };
}

/** A case over a fresh stack that holds memories with these summaries. */
export function given(
  summaries: Record<string, string>,
  play: Play,
): (t: MemoryCheck) => Promise<void> {
  return async (t) => {
    t.clock.set(NOW);
    const bench = new Bench(t, await t.create());
    for (const [name, summary] of Object.entries(summaries))
      await bench.with().remember(name, { summary });
    await play(bench, t);
  };
}
