import { vectorStoreContract } from "@portproof/contracts";
import { runContract } from "@portproof/kit";
import { describeProof } from "@portproof/kit/vitest";
import { expect, test } from "vitest";
import { HostedIndex, hostedFixture } from "../src/vector-store/hosted.js";
import { specimens } from "../src/vector-store/index.js";

describeProof(vectorStoreContract, specimens);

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
