import { LanceDB } from "@langchain/community/vectorstores/lancedb";
import type { DocumentInterface } from "@langchain/core/documents";
import { FakeEmbeddings } from "@langchain/core/utils/testing";
import type { VectorStore } from "@langchain/core/vectorstores";
import { finding, rejects, scratchDir } from "../../../shared/src/finding.js";
import { doc } from "../documents.js";

const open = (): VectorStore => new LanceDB(new FakeEmbeddings(), { uri: scratchDir() });

async function readBack(...args: Parameters<typeof doc>): Promise<DocumentInterface | undefined> {
  const store = open();
  await store.addVectors([[1, 0]], [doc(...args)]);
  return (await store.similaritySearchVectorWithScore([1, 0], 1))[0]?.[0];
}

export const findings = [
  finding(
    [
      "undeclared-operator",
      "unknown-operator",
      "unknown-key",
      "range-on-text",
      "undeclared-type",
      "undeclared-not",
      "empty-or",
      "odd-keys",
    ].map((name) => `VEC-07/${name}`),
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
  finding(
    ["VEC-17/reserved-keys"],
    "A metadata key named `text` replaces the document's text.",
    async () => (await readBack("mine", { text: "other" }))?.pageContent === "other",
  ),
  finding(
    ["VEC-23/arrays", "VEC-23/objects"],
    "Arrays and objects in metadata come back as Arrow's own types, so `tags[0]` is undefined.",
    async () => {
      const { tags, loc } =
        (await readBack("a", { tags: ["x"], loc: { page: 1 } }))?.metadata ?? {};
      return tags[0] === undefined && Object.getPrototypeOf(loc) !== Object.prototype;
    },
  ),
  finding(
    [
      "VEC-18/odd-texts",
      "PRB-02/string-value-scripts",
      "PRB-02/text-value-scripts",
      "PRB-02/string-value-unstorable",
      "PRB-01/row-id-unstorable",
    ],
    "A text loses a leading U+FEFF, and a lone surrogate becomes U+FFFD.",
    async () => (await readBack("\ufeffa\ud83d"))?.pageContent === "a\ufffd",
  ),
];
