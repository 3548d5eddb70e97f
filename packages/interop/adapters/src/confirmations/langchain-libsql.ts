import { LibSQLVectorStore } from "@langchain/community/vectorstores/libsql";
import { FakeEmbeddings } from "@langchain/core/utils/testing";
import { createClient } from "@libsql/client";
import { doc } from "../documents.js";
import { finding } from "../finding.js";

export const findings = [
  finding(
    ["VEC-06/30-nearer", "VEC-06/each-operator", "VEC-06/generated"],
    "The filter runs after the top k, so nearer rows of other tenants hide a match.",
    async () => {
      const db = createClient({ url: ":memory:" });
      await db.execute("CREATE TABLE vectors (content TEXT, metadata TEXT, embedding F32_BLOB(2))");
      await db.execute(
        "CREATE INDEX idx_vectors_embedding ON vectors (libsql_vector_idx(embedding))",
      );
      const store = new LibSQLVectorStore(new FakeEmbeddings(), { db });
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
];
