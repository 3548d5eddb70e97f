import {
  fromLangChainVectorStore,
  fromLlamaIndexVectorStore,
  fromMastraVector,
} from "@portproof/bridges";
import { vectorStoreContract } from "@portproof/contracts";
import { InMemoryVectorStore } from "@portproof/in-memory";
import { runContract } from "@portproof/kit";
import { describe, expect, test } from "vitest";
import { fromMongo, langChainStore, llamaIndexStore, mastraStore } from "./vector-frameworks.js";

const port = (dims) => new InMemoryVectorStore({ dims });
const mapped = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** Each framework's correct store, and the guide's fixture for a subclass: it declares nothing. */
export function frameworksOf({
  VectorStore,
  FakeEmbeddings,
  MastraVector,
  BaseVectorStore,
  TextNode,
}) {
  const fixture = (create) => (Store) => ({
    create: ({ dims }) => create(Store, dims),
    timeoutMs: 60_000,
  });
  return {
    LangChain: {
      Sound: langChainStore(VectorStore),
      fixture: fixture((Store, dims) =>
        fromLangChainVectorStore(new Store(new FakeEmbeddings(), port(dims))),
      ),
    },
    Mastra: {
      Sound: mastraStore(MastraVector),
      fixture: fixture((Store, dims) =>
        fromMastraVector(new Store({ items: port(dims) }, port), { indexName: "items" }),
      ),
    },
    LlamaIndex: {
      Sound: llamaIndexStore(BaseVectorStore),
      fixture: fixture((Store, dims) =>
        fromLlamaIndexVectorStore(new Store(port(dims)), { TextNode }),
      ),
    },
  };
}

const wipingOn = (isEmpty) => (sound) => ({
  delete(params) {
    return isEmpty(params) ? this.port.clear() : sound.delete.call(this, params);
  },
});

const parsing = (change) => () => ({ parse: (filter) => fromMongo(change(filter)) });

/** The mistake, the case that must catch it, the call that its failure shows, and the methods that make it. */
const FAULTS = {
  LangChain: [
    [
      "hits have no text",
      "VEC-17/own-row",
      "addVectors",
      (sound) => ({
        async similaritySearchVectorWithScore(...args) {
          const found = await sound.similaritySearchVectorWithScore.apply(this, args);
          return found.map(([document, score]) => [{ ...document, pageContent: undefined }, score]);
        },
      }),
    ],
    [
      "nested metadata becomes text",
      "VEC-23/objects",
      "addVectors",
      (sound) => ({
        addVectors(vectors, documents, options) {
          const flat = documents.map((one) => ({ ...one, metadata: mapped(one.metadata, String) }));
          return sound.addVectors.call(this, vectors, flat, options);
        },
      }),
    ],
    [
      "with no ids, an ingest overwrites the last",
      "VEC-01/no-ids-by-text",
      "addDocuments",
      () => ({
        idsFor: (documents, options) =>
          options?.ids ?? documents.map(({ id }, at) => id ?? String(at)),
      }),
    ],
    [
      "Document.id is ignored",
      "VEC-01/id-on-document",
      "addVectors",
      () => ({
        idsFor: (documents, options) => options?.ids ?? documents.map(() => crypto.randomUUID()),
      }),
    ],
    [
      "addDocuments drops its options",
      "VEC-01/id-in-options-by-text",
      "addDocuments",
      (sound) => ({
        addDocuments(documents) {
          return sound.addDocuments.call(this, documents);
        },
      }),
    ],
    [
      "addDocuments does nothing",
      "VEC-18/added-as-text",
      "addDocuments",
      () => ({ async addDocuments() {} }),
    ],
    [
      "similaritySearch drops its filter",
      "VEC-18/retriever",
      "similaritySearch",
      (sound) => ({
        similaritySearch(text, k) {
          return sound.similaritySearch.call(this, text, k);
        },
      }),
    ],
    [
      "U+0000 fails the write",
      "VEC-17/unstorable",
      "addVectors",
      (sound) => ({
        addVectors(vectors, documents, options) {
          if (documents.some(({ pageContent }) => pageContent.includes("\0")))
            throw new Error("22021");
          return sound.addVectors.call(this, vectors, documents, options);
        },
      }),
    ],
    [
      "delete({}) removes every row",
      "VEC-10/no-condition",
      "delete",
      wipingOn(({ ids, filter }) => !ids && !filter),
    ],
    [
      "delete({ filter: {} }) removes every row",
      "VEC-10/no-condition",
      "delete",
      wipingOn(({ filter }) => JSON.stringify(filter) === "{}"),
    ],
    ["delete does nothing", "VEC-10/named-rows", "delete", () => ({ async delete() {} })],
  ],
  Mastra: [
    [
      "only a key's first operator is used",
      "VEC-05/short-two-operators",
      "query",
      parsing((filter) =>
        mapped(filter, (one) =>
          one?.constructor === Object ? Object.fromEntries(Object.entries(one).slice(0, 1)) : one,
        ),
      ),
    ],
    [
      "the keys of a branch of $or are joined by OR",
      "VEC-05/short-two-keys-in-or",
      "query",
      parsing((filter) =>
        filter.$or
          ? {
              ...filter,
              $or: filter.$or.flatMap(Object.entries).map(([key, one]) => ({ [key]: one })),
            }
          : filter,
      ),
    ],
    [
      "$exists: false acts as true",
      "VEC-05/short-not-exists",
      "query",
      parsing((filter) =>
        mapped(filter, (one) => (one?.$exists === false ? { $exists: true } : one)),
      ),
    ],
    [
      "deleteFilter is ignored",
      "VEC-21/each-operator",
      "upsert",
      (sound) => ({
        upsert(params) {
          return sound.upsert.call(this, { ...params, deleteFilter: undefined });
        },
      }),
    ],
    [
      "deleteVector does nothing",
      "VEC-10/one-by-one",
      "deleteVector",
      () => ({ async deleteVector() {} }),
    ],
    [
      "a long index name is refused",
      "VEC-29/long-names",
      "createIndex",
      (sound) => ({
        async createIndex(params) {
          if (`${params.indexName}_namespace_vector_id_idx`.length > 63)
            throw new Error("too long");
          return sound.createIndex.call(this, params);
        },
      }),
    ],
    [
      "describeIndex always says cosine",
      "VEC-29/other-metric",
      "describeIndex",
      (sound) => ({
        async describeIndex(params) {
          return { ...(await sound.describeIndex.call(this, params)), metric: "cosine" };
        },
      }),
    ],
    [
      "indexes are dropped by prefix",
      "VEC-29/shared-prefix",
      "deleteIndex",
      () => ({
        async deleteIndex({ indexName }) {
          for (const [name, { index }] of Object.entries(this.indexes))
            if (name.startsWith(indexName)) await index.drop();
        },
      }),
    ],
  ],
  LlamaIndex: [
    [
      "delete takes a node's id",
      "VEC-10/by-source",
      "delete",
      () => ({
        delete(id) {
          return this.port.delete([id]);
        },
      }),
    ],
    [
      "a missing condition is taken for OR",
      "VEC-05/short-two-keys",
      "query",
      (sound) => ({
        query(query) {
          return sound.query.call(this, {
            ...query,
            filters: query.filters && { condition: "or", ...query.filters },
          });
        },
      }),
    ],
    [
      "a node with no source loses its metadata",
      "VEC-05/no-source",
      "add",
      (sound) => ({
        add(nodes) {
          return sound.add.call(
            this,
            nodes.map((node) => (node.relationships.SOURCE ? node : { ...node, metadata: {} })),
          );
        },
      }),
    ],
  ],
};

export function describeFrameworkFaults(classes) {
  describe.each(Object.entries(frameworksOf(classes)))("a %s store", (name, { Sound, fixture }) => {
    test("passes when it is correct", async () => {
      const report = await runContract(vectorStoreContract, fixture(Sound));
      report.throwIfFailed();
      expect(report.counts.passed).toBeGreaterThan(130);
    }, 120_000);

    test.each(FAULTS[name])("fails when %s", async (_, id, call, methods) => {
      class Faulty extends Sound {}
      Object.assign(Faulty.prototype, methods(Sound.prototype));
      const [{ failure }] = (
        await runContract(vectorStoreContract, fixture(Faulty), { rules: [id] })
      ).results;
      expect(failure?.kind).toBe("assertion");
      expect(failure.calls).toContainEqual(expect.stringContaining(`store.${call}(`));
      expect(failure.calls.filter((line) => !/^(store|create)\b|^…/.test(line))).toEqual([]);
    });
  });
}
