import { LanceDB } from "@langchain/community/vectorstores/lancedb";
import { FakeEmbeddings } from "@langchain/core/utils/testing";
import type { VectorStore } from "@langchain/core/vectorstores";
import { doc } from "../documents.js";
import { finding, rejects, scratchDir } from "../finding.js";

const open = (): VectorStore => new LanceDB(new FakeEmbeddings(), { uri: scratchDir() });

export const findings = [
  finding(
    ["VEC-07"],
    "A filter is ignored with no error, so rows of other tenants come back.",
    async () => {
      const store = open();
      await store.addVectors([[1, 0]], [doc("a", { tenant: "a" })]);
      return (await store.similaritySearchVectorWithScore([1, 0], 5, { tenant: "b" })).length === 1;
    },
  ),
  finding(
    ["VEC-01/concurrent-batches"],
    "Concurrent first writes each create the table anew, and acknowledged rows are lost.",
    async () => {
      const store = open();
      const writes = await Promise.allSettled(
        [..."abcdefgh"].map((text) => store.addVectors([[1, 0]], [doc(text)])),
      );
      const acknowledged = writes.filter(({ status }) => status === "fulfilled");
      return (await store.similaritySearchVectorWithScore([1, 0], 10)).length < acknowledged.length;
    },
  ),
  finding(
    ["VEC-04/empty-store", "MOD-01/one-handle"],
    "A query before the first write throws.",
    () => rejects(open().similaritySearchVectorWithScore([1, 0], 1)),
  ),
  finding(
    ["VEC-12/wrong-width"],
    "A vector of the wrong width is padded or cut, with no error.",
    async () => {
      const store = open();
      await store.addVectors([[1, 0]], [doc("a")]);
      await store.addVectors([[1, 0, 1]], [doc("b")]);
      return (await store.similaritySearchVectorWithScore([1, 0], 5)).length === 2;
    },
  ),
];
