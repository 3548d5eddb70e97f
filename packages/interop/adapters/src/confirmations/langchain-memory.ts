import { MemoryVectorStore } from "@langchain/classic/vectorstores/memory";
import { FakeEmbeddings } from "@langchain/core/utils/testing";
import { finding } from "../../../shared/src/finding.js";
import { doc } from "../documents.js";

async function ranked(vectors: number[][], query: number[]): Promise<string> {
  const store = new MemoryVectorStore(new FakeEmbeddings());
  await store.addVectors(
    vectors,
    vectors.map((_, at) => doc(String(at))),
  );
  return (await store.similaritySearchVectorWithScore(query, 5))
    .map(([hit]) => hit.pageContent)
    .join();
}

export const findings = [
  finding(
    ["VEC-12/zero-vector", "VEC-12/not-finite"],
    "One zero or NaN vector between two rows puts the best match last.",
    async () =>
      (await ranked(
        [
          [1, 1],
          [0, 0],
          [1, 0],
        ],
        [1, 0],
      )) === "0,1,2" &&
      (await ranked(
        [
          [1, 1],
          [NaN, 0],
          [1, 0],
        ],
        [1, 0],
      )) === "0,1,2",
  ),
  finding(
    ["VEC-12/wrong-width", "VEC-12/wrong-width-query"],
    "Vectors of different widths are stored and compared.",
    async () =>
      (await ranked([[1, 0], [1]], [1, 0])).length === 3 && (await ranked([[1, 0]], [1])) === "0",
  ),
];
