import { EventEmitter, once } from "node:events";
import { HashEmbedder } from "@portproof/core";
import { InMemorySearchProvider, InMemorySource } from "@portproof/in-memory";
import { createMemory, MEMORY_API_VERSION } from "@portproof/runtime";

export function stack(options = {}) {
  let now = Date.parse("2030-06-01T00:00:00Z");
  const embedder = new HashEmbedder();
  const [source, search] = [new InMemorySource(), new InMemorySearchProvider({ embedder })];
  const another = (changes = {}) =>
    createMemory({ source, search, clock: { now: () => new Date(now) }, ...options, ...changes });
  const memory = another();
  return {
    ...{ source, search, embedder, memory, another },
    wait(days) {
      now += days * 86_400_000;
    },
    names: async (query, asked = {}) =>
      (await memory.recall("s", query, asked)).hits.map(({ name }) => name),
    stored: async (name, layer = {}) => (await source.get({ ...keyOf(name), ...layer }))?.doc.spec,
    indexed: async (query, layer = {}) =>
      (await search.search({ scope: "s", query, k: 1000, ...layer }))
        .filter((hit) => hit.rankLexical)
        .map(({ name }) => name),
  };
}

export const keyOf = (name) => ({ scope: "s", kind: "Memory", name });

export const docOf = (name, spec, apiVersion = MEMORY_API_VERSION) => ({
  apiVersion,
  kind: "Memory",
  metadata: { name },
  spec,
});

/** The provider, with its next `index` call held until `release`. `reached` says that it waits. */
export function holdingIndex(search) {
  const events = new EventEmitter();
  const [gate, reached] = [once(events, "release"), once(events, "reached")];
  const held = {
    search: (request) => search.search(request),
    delete: (refs) => search.delete(refs),
    async index(records) {
      events.emit("reached");
      await gate;
      return search.index(records);
    },
  };
  return { held, reached, release: () => events.emit("release") };
}
