import { SimpleVectorStore, TextNode } from "llamaindex";
import { finding, rejects } from "../../../shared/src/finding.js";

async function ranked(vectors: Record<string, number[]>, filter?: object): Promise<string> {
  const store = new SimpleVectorStore({ embedModel: {} as never });
  const shared = {
    metadata: { price: 0, tag: "" },
    relationships: { SOURCE: { nodeId: "source", metadata: {} } },
  };
  await store.add(
    Object.entries(vectors).map(([id_, embedding]) => new TextNode({ id_, embedding, ...shared })),
  );
  const query = {
    queryEmbedding: [1, 0],
    similarityTopK: 5,
    mode: "default",
    filters: filter && { filters: [filter] },
  };
  return (await store.query(query as never)).ids.join();
}

export const findings = [
  finding(
    [
      "VEC-05/in",
      "VEC-05/nin",
      "VEC-05/missing-key",
      "VEC-05/empty-text",
      "VEC-05/close-numbers",
      "VEC-05/generated",
    ],
    "`in` never matches 0 or an empty string, and `nin` never excludes them.",
    async () =>
      (await ranked({ a: [1, 0] }, { key: "price", operator: "in", value: [0] })) === "" &&
      (await ranked({ a: [1, 0] }, { key: "tag", operator: "in", value: [""] })) === "" &&
      (await ranked({ a: [1, 0] }, { key: "price", operator: "nin", value: [0] })) === "a",
  ),
  finding(
    ["VEC-12/zero-vector", "VEC-12/not-finite"],
    "One zero or NaN vector between two rows puts the best match last.",
    async () =>
      (await ranked({ a: [1, 1], odd: [0, 0], best: [1, 0] })) === "a,odd,best" &&
      (await ranked({ a: [1, 1], odd: [NaN, 0], best: [1, 0] })) === "a,odd,best",
  ),
  finding(
    ["VEC-12/wrong-width"],
    "A vector of the wrong width is accepted, and every later query throws.",
    () => rejects(ranked({ a: [1, 0], b: [1] })),
  ),
  finding(
    ["VEC-01/odd-ids", "PRB-01/row-id-lookalikes"],
    "A node with the id `__proto__` is acknowledged and lost.",
    async () => (await ranked({ ["__proto__"]: [1, 0] })) === "",
  ),
  finding(
    ["VEC-05/no-source"],
    "No filter matches a node that has no source document.",
    async () => {
      const store = new SimpleVectorStore({ embedModel: {} as never });
      await store.add([new TextNode({ embedding: [1, 0], metadata: { tenant: "a" } })]);
      const filters = { filters: [{ key: "tenant", operator: "==", value: "a" }] };
      const query = { queryEmbedding: [1, 0], similarityTopK: 5, mode: "default", filters };
      return (await store.query(query as never)).ids.length === 0;
    },
  ),
];
