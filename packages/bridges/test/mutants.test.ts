import * as bridges from "@portproof/bridges";
import { vectorStoreContract } from "@portproof/contracts";
import { runContract, runMatrix } from "@portproof/kit";
import { expect, test } from "vitest";
import { specimens as stores } from "../../mutants/src/vector-store/index.js";

// Each specimen is dressed in a framework's interface, and bridged back.

function fromMongo(filter) {
  const [[key, condition]] = Object.entries(filter);
  if (Array.isArray(condition)) return { op: key.slice(1), filters: condition.map(fromMongo) };
  const [[op, operand]] = Object.entries(condition);
  return { op: op.slice(1), key, [Array.isArray(operand) ? "values" : "value"]: operand };
}

const langChainStore = (store) =>
  bridges.fromLangChainVectorStore({
    addVectors: (vectors, documents, { ids }) =>
      store.upsert(
        ids.map((id, at) => ({ id, vector: vectors[at], metadata: documents[at].metadata })),
      ),
    similaritySearchVectorWithScore: async (vector, k, filter) =>
      (await store.query({ vector, k, filter: filter && fromMongo(filter) })).map((hit) => [
        hit,
        hit.score,
      ]),
    delete: ({ ids, filter }) => (ids ? store.delete(ids) : store.deleteWhere(fromMongo(filter))),
  });

const mastra = (store) =>
  bridges.fromMastraVector(
    {
      upsert: ({ ids, vectors, metadata }) =>
        store.upsert(ids.map((id, at) => ({ id, vector: vectors[at], metadata: metadata[at] }))),
      query: ({ queryVector, topK, filter }) =>
        store.query({ vector: queryVector, k: topK, filter: filter && fromMongo(filter) }),
      deleteVectors: ({ ids, filter }) =>
        ids ? store.delete(ids) : store.deleteWhere(fromMongo(filter)),
    },
    { indexName: "rows" },
  );

const llamaIndex = (store) =>
  bridges.fromLlamaIndexVectorStore(
    {
      add: (nodes) =>
        store.upsert(
          nodes.map(({ id_, embedding, metadata }) => ({ id: id_, vector: embedding, metadata })),
        ),
      async query({ queryEmbedding, similarityTopK, filters }) {
        const nodes = await store.query({
          vector: queryEmbedding,
          k: similarityTopK,
          filter: filters,
        });
        return {
          nodes,
          ids: nodes.map(({ id }) => id),
          similarities: nodes.map(({ score }) => score),
        };
      },
      delete: (id) => store.delete([id]),
    },
    { TextNode: Object, filter: (filter) => filter },
  );

function through(bridge, fixture, lacks) {
  const inner = new WeakMap();
  const opening = (open) => async (context) => {
    const adapter = await open(context);
    const bridged = bridge(adapter);
    inner.set(bridged, adapter);
    return bridged;
  };
  const wrapped = {
    ...fixture,
    capabilities: { ...fixture.capabilities, ...lacks },
    timeoutMs: 60_000,
  };
  for (const name of ["create", "reopen"])
    if (fixture[name]) wrapped[name] = opening(fixture[name]);
  for (const name of ["dispose", "settle", "failNext"])
    if (fixture[name]) wrapped[name] = (bridged) => fixture[name](inner.get(bridged));
  return wrapped;
}

// The last entry lists the mistakes that the framework's interface leaves no way to make.
test.each([
  ["LangChain stores", langChainStore, vectorStoreContract, stores, {}, ["unbounded-recursion"]],
  ["Mastra", mastra, vectorStoreContract, stores, {}, ["unbounded-recursion"]],
  [
    "LlamaIndex",
    llamaIndex,
    vectorStoreContract,
    stores,
    { deleteWhere: false },
    [
      "empty-means-all",
      "first-100",
      "empty-filter-wipes",
      "text-range-wipes",
      "unbounded-recursion",
    ],
  ],
])(
  "the bridge for %s adds no fault and hides none",
  async (_, bridge, contract, specimens, lacks, impossible) => {
    (await runContract(contract, through(bridge, specimens.reference, lacks))).throwIfFailed();
    const mutants = specimens.mutants.map((mutant) => ({
      ...mutant,
      fixture: through(bridge, mutant.fixture, lacks),
    }));
    const results = await runMatrix(contract, mutants, { targetOnly: true });
    expect(results.filter(({ caught }) => !caught).map(({ mutant }) => mutant)).toEqual(impossible);
  },
);

test("a filter that is too deep excuses a bridge, and not a store that calls it unsupported", async () => {
  const refusing = (store) => ({
    upsert: (rows) => store.upsert(rows),
    query: async (request) => {
      if (request.filter) throw Object.assign(new Error("no"), { code: "unsupported" });
      return store.query(request);
    },
  });
  const statusThrough = async (wrap) => {
    const fixture = through(wrap, stores.reference, {});
    const rules = ["VEC-16/deep-filters"];
    return (await runContract(vectorStoreContract, fixture, { rules })).results[0];
  };
  expect(await statusThrough(mastra)).toMatchObject({ status: "unsupported" });
  expect(await statusThrough(refusing)).toMatchObject({
    status: "failed",
    message: expect.stringContaining("a rejection with code invalid_input"),
  });
});
