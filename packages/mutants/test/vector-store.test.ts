import { vectorStoreContract } from "@portproof/contracts";
import { vectorStoreMethods } from "@portproof/core";
import { runContract } from "@portproof/kit";
import { describeProof } from "@portproof/kit/vitest";
import { expect, test } from "vitest";
import { HostedIndex, hostedFixture } from "../src/vector-store/hosted.js";
import { sound, specimens } from "../src/vector-store/index.js";
import { missing, storeFixture } from "../src/vector-store/store.js";
import { describeProbes } from "./support/probes.js";

describeProof(vectorStoreContract, specimens);

describeProbes(vectorStoreContract, sound, {
  methods: vectorStoreMethods,
  reasons: {
    "upsert.0.*.vector": "VEC-02, VEC-12 and VEC-26 try vectors",
    "upsert.0.*.metadata":
      "the slots fill two keys, and VEC-16 and VEC-23 try other keys and types",
    "query.0": "VEC-02, VEC-04, VEC-12 and VEC-27 try the vector and each number",
    addTexts: "an embedder stands between, so VEC-18 tries the odd texts",
    queryText: "its text reaches only the embedder, and VEC-18 tries the rest",
    queryDiverse: "as queryText, in VEC-28",
    list: "VEC-24 tries each operator and 1,025 rows",
    count: "VEC-25 tries each operator and 1,025 rows",
    update: "it needs a row to be there, so VEC-19 tries the odd ids and values",
    updateWhere: "VEC-20 tries each operator and 1,025 rows",
    replaceWhere: "VEC-21 tries each operator and 1,025 rows",
  },
  equivalent: Object.fromEntries(
    ["number", "string", "text"].map((table) => [
      `${table}-kept-place-left-out-of-cache-key`,
      "the store is never told a row's place",
    ]),
  ),
});

test("a store that finds 90% and declares 80% passes whatever it happens to miss", async () => {
  const rules = ["VEC-03", "VEC-04", "VEC-09", "VEC-12", "VEC-01/one-row", "VEC-06/30-nearer"];
  for (let seed = 1; seed <= 25; seed++) {
    const fixture = storeFixture(missing(0.1, seed), { recall: "approximate" });
    const report = await runContract(vectorStoreContract, fixture, { rules, seed });
    expect(report.counts, `seed ${seed}`).toMatchObject({ failed: 0, skipped: 0 });
  }
});

test("a shortfall that maxRows leaves no room to judge is skipped, and no pass", async () => {
  const fixture = storeFixture(() => ({ query: async () => [] }), {
    recall: "approximate",
    maxRows: 2,
  });
  const { results } = await runContract(vectorStoreContract, fixture, {
    rules: ["VEC-01/one-row"],
  });
  expect(results[0]).toMatchObject({
    status: "skipped",
    message: expect.stringContaining("maxRows"),
  });
});

test.each([
  [{}, {}, "failed"],
  [{ delete: false }, {}, "unsupported"],
  [{}, { ruleSet: 1 }, "unsupported"],
])("a delete that does nothing, with %j and %j, is %s", async (capabilities, members, status) => {
  const fixture = { ...storeFixture(() => ({ async delete() {} })), capabilities, ...members };
  const { results } = await runContract(vectorStoreContract, fixture, {
    rules: ["VEC-10/named-rows"],
  });
  expect(results[0].status).toBe(status);
});

test("a hosted store is throttled, stays within its quota, and is left empty", async () => {
  const index = new HostedIndex();
  const report = await runContract(vectorStoreContract, hostedFixture(index), {
    rules: ["VEC-01"],
  });
  report.throwIfFailed();
  expect(report.results.find((one) => one.case === "VEC-01/1025-rows").message).toMatch(/maxRows/);
  expect(index.throttled).toBeGreaterThan(0);
  expect(index.namespaces.size).toBe(0);
});

test("without settle, lag does not pass for a delete, and the namespace is still dropped", async () => {
  const index = new HostedIndex();
  const fixture = { ...hostedFixture(index), settle: undefined };
  const { results } = await runContract(vectorStoreContract, fixture, {
    rules: ["VEC-10/named-rows"],
  });
  expect(results[0].message).toContain("The rows are there before the delete");
  expect(index.namespaces.size).toBe(0);
});

test.each([
  ['invalid input syntax for type uuid: "row1"', 'ids: "uuid"'],
  ["error [22000]: expected 1536 dimensions, not 8", "dims: 1536"],
  ["Vector dimension 8 does not match the dimension of the index 768", "dims: 768"],
  ['duplicate key value violates unique constraint "rows_pkey"', 'repeatedId: "refuse"'],
  ["Unsupported operator: $gt", 'filters: ["eq","gte","in"]'],
  ["Value must be a string or number", 'valueTypes: ["string","number"]'],
  ["boolean values are not supported", 'valueTypes: ["string","number"]'],
  ['relation "rows" already exists', undefined],
  ["syntax error at or near 'in'", undefined],
  ["this is not supported in version 8", undefined],
])("the refusal %j is settled by %s", async (message, capability) => {
  const refusing = () => ({ upsert: () => Promise.reject(new Error(message)) });
  const fixture = storeFixture(refusing, { filters: ["eq", "gt", "gte", "in"] });
  const { results } = await runContract(vectorStoreContract, fixture, {
    rules: ["VEC-01/one-row"],
  });
  expect(results[0].failure.capability).toBe(capability);
});
