import * as governance from "@portproof/contracts";
import { InMemoryGovernanceSubject } from "@portproof/in-memory";
import { expect, test } from "vitest";

const subject = new InMemoryGovernanceSubject();

const { world, requests } = governance.governanceLabelledRequests();
const corpus = governance.governanceRetrievalCorpus();
const report = governance.formatGovernanceGates({
  authorizedRecall: await governance.measureRetrieval(corpus, { filter: "before-cut" }),
  ...(await governance.measureSelection(subject, world, requests)),
});

test("the manual's gate report passes what it measures, and nothing else", () => {
  expect(report.match(/passed|failed|not measured/g)).toEqual([
    "passed",
    "passed",
    "passed",
    "not measured",
    "not measured",
  ]);
  expect(new Set(requests.map(({ text }) => text)).size).toBeGreaterThanOrEqual(100);
});
