import { HNSWLib } from "@langchain/community/vectorstores/hnswlib";
import { FakeEmbeddings } from "@langchain/core/utils/testing";
import { finding, rejects } from "../../../shared/src/finding.js";
import { doc } from "../documents.js";

export const findings = [
  finding(
    ["VEC-12/refused-batch"],
    "A batch refused for one row's width leaves earlier rows in the index without documents, and queries then throw.",
    async () => {
      const store = new HNSWLib(new FakeEmbeddings(), { space: "cosine", numDimensions: 2 });
      await rejects(store.addVectors([[1, 0], [1]], [doc("a"), doc("b")]));
      return rejects(store.similaritySearchVectorWithScore([1, 0], 1));
    },
  ),
];
