import { InMemoryMessageLog, InMemoryVectorStore } from "@portproof/in-memory";
import {
  langChainStore,
  mastraStore,
  STAND_INS,
} from "../../../bridges/test/support/vector-frameworks.js";

const port = (dims) => new InMemoryVectorStore({ dims });
// Keeps these tests to the quick cases.
const quick = { skip: { large: "slow", generated: "slow" } };

/** It takes only UUIDs, scores by distance and refuses ranges. Its `in`, `ne` and `delete` are broken. */
export const peculiar = {
  ...quick,
  create({ dims }) {
    const store = port(dims);
    return {
      async upsert(rows) {
        if (rows.some(({ id }) => id.length !== 36))
          throw new Error("invalid input syntax for type uuid");
        await store.upsert(rows);
      },
      async query({ vector, k, filter }) {
        if (/"[gl]te?"/.test(JSON.stringify(filter))) throw new Error("Ranges are not supported");
        if (filter?.op === "ne") filter.values.join();
        const served = filter?.op === "in" ? { ...filter, op: "nin" } : filter;
        const hits = await store.query({ vector, k, filter: served });
        return hits.map(({ id, score }) => ({ id, score: 1 - score }));
      },
      async delete() {},
    };
  },
};

class ByKeys extends langChainStore(STAND_INS.VectorStore) {
  get index() {
    throw new Error("Not initialised yet");
  }
  async delete({ keys }) {
    await this.port.delete(keys);
  }
}

export const langChain = () => ({ ...quick, create: ({ dims }) => new ByKeys({}, port(dims)) });

const Mastra = mastraStore(STAND_INS.MastraVector);

export const mastra = {
  ...quick,
  create: () => new Mastra({}, port),
  async dispose(store) {
    const left = await store.listIndexes();
    if (left.length > 0) throw new Error(`Left behind: ${left}`);
  },
};

const log = (read) => ({
  ...quick,
  create() {
    const sound = new InMemoryMessageLog();
    return {
      append: (...args) => sound.append(...args),
      clear: (id) => sound.clear(id),
      read: (id, options) => read(sound, id, options),
    };
  },
});

export const lastZeroIsAll = log((sound, id, options) =>
  sound.read(id, { last: options?.last || undefined }),
);
export const lastRefused = log(async (sound, id, options) => {
  if (options?.last !== undefined) throw new Error("last is not supported");
  return sound.read(id);
});
export const lastIsOldest = log(async (sound, id, options) =>
  (await sound.read(id)).slice(0, options?.last),
);

export const session = {
  ...quick,
  create() {
    const items = [];
    return {
      addItems: async (more) => items.push(...structuredClone(more)),
      getItems: async (last = items.length) =>
        structuredClone(items.slice(Math.max(0, items.length - last))),
      clearSession: async () => items.splice(0),
    };
  },
};

export const embeddings = {
  ...quick,
  create: () => ({ embedDocuments: async () => [], embedQuery: async () => [1, 0, 0] }),
};

export const stranger = { create: () => ({ fly() {} }) };
export const unreachable = { create: () => Promise.reject(new Error("ECONNREFUSED")) };
