import {
  governanceContract,
  loadGovernanceVectors,
  runGovernanceVectors,
} from "@portproof/contracts";
import { describeProof } from "@portproof/kit/vitest";
import { expect, test } from "vitest";
import { founding } from "../src/governance/founding.js";
import { specimens } from "../src/governance/index.js";

describeProof(governanceContract, specimens);

const failuresOf = async ({ fixture }, vectors) =>
  (await runGovernanceVectors(fixture.create(), { vectors, callTimeoutMs: 60_000 })).strict.flatMap(
    ({ id, failures }) => failures.map(({ kind }) => ({ id, kind })),
  );

test("GOV-11: no mutant throws or answers out of form, and each invariant is broken by one", async () => {
  const vectors = loadGovernanceVectors();
  const broken = new Set();
  for (const mutant of specimens.mutants) {
    const failures = await failuresOf(mutant, vectors);
    expect(
      failures.filter(({ kind }) => kind !== "expectation" && kind !== "invariant"),
      mutant.name,
    ).toEqual([]);
    for (const { id, kind } of failures) if (kind === "invariant") broken.add(id);
  }
  expect([...broken].sort().join(" ")).toBe(
    "AD-003 AD-004 AD-005 AD-007 AD-009 AD-010 AD-011 AD-012 AD-015",
  );
});

test("the public vectors catch the nineteen founding mutants too", async (context) => {
  const root = process.env.PORTPROOF_REFERENCE_DIR;
  if (!root) context.skip("needs PORTPROOF_REFERENCE_DIR");
  const vectors = loadGovernanceVectors(`${root}/agentic-dataset`);
  expect(founding).toHaveLength(19);
  for (const mutant of founding) {
    expect(
      (await failuresOf(mutant, vectors)).map(({ id }) => id),
      mutant.name,
    ).toContain(mutant.breaks);
  }
});
