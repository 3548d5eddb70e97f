import { setTimeout as sleep } from "node:timers/promises";
import type { VectorStoreFixture } from "@portproof/contracts";
import type { WideVectorStore } from "@portproof/core";
import { codedError } from "../shared/faults.js";
import { EVERYTHING, PlainStore } from "./store.js";

const DIMS = 16;
const REQUESTS_PER_WINDOW = 10;
const WINDOW_MS = 3;
const LAG_MS = 2;

/** Stands in for a hosted index: one width, namespaces, late writes, a rate limit and a quota. */
export class HostedIndex {
  readonly namespaces = new Map<string, PlainStore>();
  readonly quota = 200;
  throttled = 0;
  #written = 0;
  #applied: Promise<unknown> = Promise.resolve();
  #requests = 0;

  /** Over the limit it fails, and a client tries again. */
  request(namespace: string): PlainStore {
    if (this.#requests === REQUESTS_PER_WINDOW) {
      this.throttled++;
      throw codedError("rate_limited", "429 Too Many Requests");
    }
    if (this.#requests++ === 0) setTimeout(() => (this.#requests = 0), WINDOW_MS);
    if (!this.namespaces.has(namespace)) this.namespaces.set(namespace, new PlainStore(DIMS));
    return this.namespaces.get(namespace) as PlainStore;
  }

  /** Acknowledges a write now, and applies it later. */
  enqueue(rows: number, write: () => unknown): void {
    if (this.#written + rows > this.quota) throw codedError("quota", "402 Write quota exceeded");
    this.#written += rows;
    const due = sleep(LAG_MS);
    this.#applied = this.#applied.then(() => due).then(write);
  }

  caughtUp(): Promise<unknown> {
    return this.#applied;
  }

  drop(namespace: string): void {
    this.namespaces.delete(namespace);
    if (this.namespaces.size === 0) this.#written = 0;
  }
}

function client(index: HostedIndex, namespace: string): WideVectorStore {
  const connect = async (): Promise<PlainStore> => {
    try {
      return index.request(namespace);
    } catch {
      return sleep(WINDOW_MS).then(connect);
    }
  };
  return {
    async upsert(rows) {
      const store = await connect();
      for (const { vector } of rows) store.checkVector(vector);
      index.enqueue(rows.length, () => store.upsert(rows));
    },
    query: async (request) => (await connect()).query(request),
    async delete(ids) {
      const store = await connect();
      index.enqueue(0, () => store.delete(ids));
    },
  };
}

export function hostedFixture(index: HostedIndex): VectorStoreFixture {
  return {
    create({ namespace, defer }) {
      defer(() => index.drop(namespace));
      return client(index, namespace);
    },
    reopen: ({ namespace }) => client(index, namespace),
    settle: () => index.caughtUp(),
    capabilities: {
      ...EVERYTHING,
      deleteWhere: false,
      strict: false,
      dims: DIMS,
      maxRows: index.quota,
    },
    timeoutMs: 60_000,
  };
}
