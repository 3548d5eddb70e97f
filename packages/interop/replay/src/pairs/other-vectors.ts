import {
  inSchema,
  libSqlVectorStore,
  memoryVectorStore,
  openLibSqlVectorStore,
  openMemoryVectorStore,
  openPgVectorStore,
  pgVectorStore,
} from "../families/langchain.js";
import {
  llamaPgVectorStore,
  openLlamaPg,
  openSimple,
  openVectra,
  simpleVectorStore,
  textNodeOf,
  vectra,
} from "../families/local-vectors.js";
import type { Json, Pair, Side } from "../pair.js";

const ID = "00000000-0000-4000-8000-000000000001";
const QUERY = { queryEmbedding: [1, 0], similarityTopK: 1, mode: "default" };

async function addAndFind(store: Json, pageContent: string): Promise<unknown> {
  await store.addVectors([[1, 0]], [{ id: ID, pageContent, metadata: {} }]);
  return store.similaritySearchVectorWithScore([1, 0], 1);
}

async function addNode(side: Side, store: Json, embedding: number[]): Promise<void> {
  const [TextNode, relationships] = [
    await textNodeOf(side),
    { SOURCE: { nodeId: ID, metadata: {} } },
  ];
  await store.add([new TextNode({ id_: ID, text: "a", embedding, relationships })]);
}

export const otherVectors: Pair[] = [
  {
    id: "pgvectorstore-nul",
    package: "@langchain/community",
    before: "0.0.2",
    after: "0.0.4",
    fault: "PGVectorStore throws on U+0000 in the text",
    family: pgVectorStore,
    show: async (side) => addAndFind(await openPgVectorStore(side, { tableName: "shown" }), "a\0b"),
    gives: ["0x00", '"pageContent":"ab"'],
    catches: { cases: ["VEC-17/unstorable"], saying: /0x00/ },
  },
  {
    id: "pgvectorstore-collection-schema",
    package: "@langchain/community",
    before: "0.0.35",
    after: "0.0.36",
    fault: "PGVectorStore puts the collection table in the wrong schema",
    family: pgVectorStore,
    async show(side) {
      const { pool } = await inSchema(side, "s");
      return (await pool.query("SELECT schemaname FROM pg_tables WHERE tablename = 'collections'"))
        .rows;
    },
    gives: ['"public"', '"s"'],
    missed: "Every answer is right. Only SQL shows where the table lies.",
  },
  {
    id: "libsqlvectorstore-unquoted",
    package: "@langchain/community",
    before: "0.3.8",
    after: "0.3.9",
    fault: "LibSQLVectorStore pastes text into SQL unquoted",
    family: libSqlVectorStore,
    show: async (side) => addAndFind(await openLibSqlVectorStore(side, 2), "some text"),
    gives: ["syntax error", "some text"],
    catches: { cases: ["VEC-01/one-row"], saying: /syntax error|unrecognized token/ },
  },
  {
    id: "memoryvectorstore-ids",
    package: "langchain",
    before: "0.2.16",
    after: "0.2.17",
    fault: "MemoryVectorStore drops the ids of documents",
    family: memoryVectorStore,
    show: async (side) =>
      ((await addAndFind(await openMemoryVectorStore(side), "a")) as Json)[0][0].id,
    gives: ["undefined", ID],
    catches: { cases: ["VEC-01/one-row"], saying: /id: undefined/ },
  },
  {
    id: "llamaindex-delete-not-kept",
    package: "llamaindex",
    before: "0.1.16",
    after: "0.1.21",
    fault: "SimpleVectorStore does not persist a delete",
    family: simpleVectorStore,
    async show(side) {
      const store = await openSimple(side);
      await addNode(side, store, [1, 0]);
      await store.delete(ID);
      return (await (await openSimple(side)).query(QUERY)).ids;
    },
    gives: [ID, "[]"],
    catches: { cases: ["VEC-14/deletes"], saying: /which is not in the store/ },
  },
  {
    id: "llamaindex-distance",
    package: "llamaindex",
    before: "0.3.7",
    after: "0.3.9",
    fault: "PGVectorStore gives a distance as the similarity",
    family: llamaPgVectorStore,
    async show(side) {
      const store = await openLlamaPg(side, "shown", 2);
      await addNode(side, store, [1, 0]);
      return (await store.query(QUERY)).similarities;
    },
    gives: ["[0]", "[1]"],
    catches: { cases: ["VEC-03/direction"], saying: /nearer row has a higher score/ },
  },
  {
    id: "llamaindex-second-add",
    package: "llamaindex",
    before: "0.5.20",
    after: "0.5.21",
    fault: "PGVectorStore logs and ignores a second add of an id",
    family: llamaPgVectorStore,
    async show(side) {
      const store = await openLlamaPg(side, "shown", 2);
      await addNode(side, store, [0, 1]);
      await addNode(side, store, [1, 0]);
      return (await store.query(QUERY)).similarities;
    },
    gives: ["[0]", "[1]"],
    catches: { cases: ["VEC-09/later-call"], saying: /repeated id is handled as declared/ },
  },
  {
    id: "vectra-old-norm",
    package: "vectra",
    before: "0.12.3",
    after: "0.15.0",
    fault: "Replacing a vector keeps the old norm",
    family: vectra,
    async show(side) {
      const index = await openVectra(side);
      await index.upsertItem({ id: "a", vector: [1, 0], metadata: {} });
      await index.upsertItem({ id: "a", vector: [5, 0], metadata: {} });
      return { score: (await index.queryItems([1, 0], "", 1))[0].score };
    },
    gives: ['"score":5', '"score":1}'],
    catches: { cases: ["VEC-03/rewritten"], saying: /rewritten row scores as a new row/ },
  },
];
