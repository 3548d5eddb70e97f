import { LibSQLVectorStore } from "@langchain/community/vectorstores/libsql";
import { FakeEmbeddings } from "@langchain/core/utils/testing";
import { createClient } from "@libsql/client";
import { finding } from "../../../shared/src/finding.js";
import { doc } from "../documents.js";

async function open(): Promise<LibSQLVectorStore> {
  const db = createClient({ url: ":memory:" });
  await db.execute("CREATE TABLE vectors (content TEXT, metadata TEXT, embedding F32_BLOB(2))");
  await db.execute("CREATE INDEX idx_vectors_embedding ON vectors (libsql_vector_idx(embedding))");
  return new LibSQLVectorStore(new FakeEmbeddings(), { db });
}

export const findings = [
  finding(
    [
      "VEC-06/30-nearer",
      "VEC-06/each-operator",
      "VEC-06/generated",
      "VEC-18/filter",
      "VEC-18/retriever",
    ],
    "The filter runs after the top k, so nearer rows of other tenants hide a match.",
    async () => {
      const store = await open();
      await store.addVectors(
        [
          [1, 0],
          [0, 1],
        ],
        [doc("near", { tenant: "a" }), doc("far", { tenant: "b" })],
      );
      const search = (k: number) =>
        store.similaritySearchVectorWithScore([1, 0], k, { tenant: { operator: "=", value: "b" } });
      return (await search(1)).length === 0 && (await search(2)).length === 1;
    },
  ),
  finding(["VEC-17/unstorable"], "A text comes back cut at its first U+0000.", async () => {
    const store = await open();
    await store.addVectors([[1, 0]], [doc("before\0after")]);
    return (
      (await store.similaritySearchVectorWithScore([1, 0], 1))[0]?.[0].pageContent === "before"
    );
  }),
];
